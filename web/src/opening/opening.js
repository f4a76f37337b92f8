// What the page shows until Python runs: the start page, a waiting run's picture, or the bar.

import { viewport } from "../input/viewport.js";
import { localNow } from "../loop.js";
import { storedNames } from "../storage.js";
import { findPicture, keepPictures } from "./pictures.js";

const REST_MS = 500;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));

export class Opening {
  /** @type {Frame} */
  #shown = {};
  #timer = 0;
  #show;
  #loop;

  /**
   * @param {(frame: Frame) => void} show
   * @param {import("../loop.js").Loop} loop
   */
  constructor(show, loop) {
    this.#show = show;
    this.#loop = loop;
  }

  /** Call it after a new address or viewport has been reported. */
  showMeanwhile = () => {
    if (this.#loop.running) return;
    const address = location.hash.slice(1);
    const picture = findPicture(address, JSON.stringify(viewport), localNow());
    const frame = picture?.frame ?? { page: { screen: address ? "loading" : "menu" } };
    this.#loop.post("opening", { run: picture?.addresses[0] ?? "" });
    document.documentElement.dataset.opening = picture ? "picture" : "plain";
    // Painting reads styles, which would lay out the start page if that were still showing.
    const { page, ...canvases } = this.#inPlace(frame);
    this.#show({ page });
    this.#show(canvases);
    if (!address) sayContinue();
    this.#shown = frame;
    // The player left a card standing, not arriving.
    for (const it of app.getAnimations({ subtree: true })) it.finish();
  };

  /** Show a frame of Python's, and once they stop, ask for the next visit's. @param {Frame} frame */
  follow(frame) {
    if (this.#shown.page) this.#takeOver(frame);
    else this.#show(frame);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#prepareNext, REST_MS);
  }

  leave = () => {
    this.#loop.post("blur", {});
    this.#loop.flush();
    this.#prepareNext();
  };

  /** @param {Frame} frame */
  #takeOver(frame) {
    this.#show(this.#inPlace(frame));
    this.#shown = {};
    requestAnimationFrame(() => setTimeout(() => this.#loop.post("shown", {})));
  }

  #prepareNext = () => {
    const now = JSON.stringify(viewport);
    const drawn = this.#loop.firstPictures(now);
    if (drawn) keepPictures(drawn, now);
  };

  /**
   * A first frame takes the page to be empty, so it must also undo what we put there.
   * @param {Frame} frame
   * @returns {Frame}
   */
  #inPlace(frame) {
    const { page, layers } = /** @type {Frame & { page?: Values }} */ (this.#shown);
    // Setting the screen again would move the focus, and scroll.
    const changed = Object.entries({ ...emptied(page), ...frame.page }).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(page?.[name]),
    );
    const rest = { captured: [], ...frame, page: Object.fromEntries(changed) };
    const isPainted = art(frame) === art(this.#shown);
    if (isPainted) return { ...rest, sprites: undefined, layers: undefined };
    return { ...rest, layers: { ...emptied(layers), ...frame.layers } };
  }
}

/** A game's button says Continue if a run of it waits. The build names those runs' items. */
function sayContinue() {
  const names = storedNames();
  for (const label of app.querySelectorAll("[data-continues]")) {
    const pattern = new RegExp(label.getAttribute("data-continues") ?? "");
    if (names.some((name) => pattern.test(name))) label.textContent = "Continue";
  }
}

const art = (/** @type {Frame} */ { sprites, layers }) => JSON.stringify([sprites, layers]);

/** @param {object} [named] */
function emptied(named = {}) {
  return Object.fromEntries(Object.keys(named).map((name) => [name, null]));
}
