// What the page shows until Python runs: the start page, a waiting run's picture, or the bar.

import { viewport } from "../input/viewport.js";
import { localNow } from "../loop.js";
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
    // A phone resizes the start page as it scrolls, and showing it again would scroll it back.
    if (JSON.stringify(frame) === JSON.stringify(this.#shown)) return;
    document.documentElement.dataset.opening = picture ? "picture" : "plain";
    // Painting reads styles, which would lay out the start page if that were still showing.
    const { page, ...canvases } = this.#inPlace(frame);
    this.#show({ page });
    this.#show(canvases);
    this.#shown = frame;
    // The player left a card standing, not arriving.
    for (const it of app.getAnimations({ subtree: true })) it.finish();
  };

  /** Show a frame of Python's, and once they stop, ask for the next visit's. @param {Frame} frame */
  follow(frame) {
    this.#show(this.#shown.page ? this.#inPlace(frame) : frame);
    this.#shown = {};
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#prepareNext, REST_MS);
  }

  leave = () => {
    this.#loop.post("blur", {});
    this.#loop.flush();
    this.#prepareNext();
  };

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
    const { page, layers } = this.#shown;
    const rest = { captured: [], ...frame, page: { ...emptied(page), ...frame.page } };
    const isPainted = art(frame) === art(this.#shown);
    if (isPainted) return { ...rest, sprites: undefined, layers: undefined };
    return { ...rest, layers: { ...emptied(layers), ...frame.layers } };
  }
}

const art = (/** @type {Frame} */ { sprites, layers }) => JSON.stringify([sprites, layers]);

/** @param {object} [named] */
function emptied(named = {}) {
  return Object.fromEntries(Object.keys(named).map((name) => [name, null]));
}
