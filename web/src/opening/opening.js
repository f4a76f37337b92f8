// Decides what the page shows until Python runs: the start page, a stored picture of the saved run
// at this address, or the progress bar. After that, it has Python draw the next visit's pictures.

import { viewport } from "../input/viewport.js";
import { localNow } from "../loop.js";
import { readItem, storedNames } from "../storage.js";
import { findPicture, keepPictures } from "./pictures.js";

const REST_MS = 500;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));

export class Opening {
  /** @type {Frame} The frame that stands in until Python's first. */
  #standIn = {};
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

  /** Show a stand-in, unless Python runs. Call it after reporting a new address or viewport. */
  showStandIn = () => {
    if (this.#loop.running) return;
    const address = location.hash.slice(1);
    const picture = findPicture(address, JSON.stringify(viewport), localNow());
    const frame = picture?.frame ?? { page: { screen: address ? "loading" : "menu" } };
    this.#loop.post("opening", { run: picture?.addresses[0] ?? "" });
    document.documentElement.dataset.opening = picture ? "picture" : "plain";
    // Painting reads styles, which would lay out the start page if that were still showing.
    const { page, ...canvases } = this.#changesTo(frame);
    this.#show({ page });
    this.#show(canvases);
    if (!address) sayContinue();
    this.#standIn = frame;
    // A card was already in place when the player left, so it must not slide in again.
    for (const animation of app.getAnimations({ subtree: true })) animation.finish();
  };

  /**
   * Show one of Python's frames. Once frames stop coming, store the pictures for the next visit.
   * @param {Frame} frame
   */
  follow(frame) {
    if (this.#standIn.page) this.#takeOver(frame);
    else this.#show(frame);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#storePictures, REST_MS);
  }

  /** Tell Python that the player has looked away, and store the pictures while there is time. */
  leave = () => {
    this.#loop.post("blur", {});
    this.#loop.flush();
    this.#storePictures();
  };

  /** @param {Frame} frame */
  #takeOver(frame) {
    this.#show(this.#changesTo(frame));
    this.#standIn = {};
    requestAnimationFrame(() => setTimeout(() => this.#loop.post("shown", {})));
  }

  #storePictures = () => {
    const viewportKey = JSON.stringify(viewport);
    const drawn = this.#loop.firstPictures(viewportKey);
    if (drawn) keepPictures(drawn, viewportKey);
  };

  /**
   * Return the changes that turn the stand-in into `frame`. A first frame assumes an empty page, so
   * whatever only the stand-in had must be cleared.
   * @param {Frame} frame
   * @returns {Frame}
   */
  #changesTo(frame) {
    const { page, layers } = /** @type {Frame & { page?: Values }} */ (this.#standIn);
    // Setting the screen again would move the focus, and scroll.
    const changed = Object.entries({ ...emptied(page), ...frame.page }).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(page?.[name]),
    );
    const rest = { captured: [], ...frame, page: Object.fromEntries(changed) };
    const isPainted = art(frame) === art(this.#standIn);
    if (isPainted) return { ...rest, sprites: undefined, layers: undefined };
    return { ...rest, layers: { ...emptied(layers), ...frame.layers } };
  }
}

/** Show a game's Continue button if a stored item matches the game's `data-saves` pattern. */
function sayContinue() {
  const names = storedNames();
  for (const game of app.querySelectorAll("[data-saves]")) {
    const pattern = new RegExp(game.getAttribute("data-saves") ?? "");
    // The name is tried alone first, so that records and replays are never read.
    const saves = names.filter((name) => pattern.test(`${name}\n`));
    const continues = saves.some((name) => pattern.test(`${name}\n${readItem(name)}`));
    game.toggleAttribute("data-continues", continues);
  }
}

const art = (/** @type {Frame} */ { sprites, layers }) => JSON.stringify([sprites, layers]);

/** Return an object with the same keys, all set to null. @param {object} [named] */
function emptied(named = {}) {
  return Object.fromEntries(Object.keys(named).map((name) => [name, null]));
}
