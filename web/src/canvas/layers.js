// Keeps one canvas for each layer that Python names, so an unchanged layer is not painted again.

import { Painter } from "./painter.js";
import { Surface } from "./surface.js";

export class Layers {
  /** @type {Map<string, Layer>} */
  #shown = new Map();
  /** A hidden layer keeps its surface, because making new ones causes garbage collection. */
  #surfaces = /** @type {Map<string, Surface>} */ (new Map());
  #painter = new Painter();
  #parent;
  #recovery = 0;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
    addEventListener("resize", () => {
      for (const surface of this.#surfaces.values()) surface.forgetSize();
    });
  }

  /** @param {Frame} frame */
  update({ sprites, layers = {}, order = [] }) {
    const changes = Object.entries(layers);
    for (const [name, layer] of changes) {
      if (layer) this.#shown.set(name, layer);
      else this.#shown.delete(name);
      if (layer && !sprites) this.#surface(name).paint(this.#painter, layer);
    }
    if (sprites) this.repaint(sprites);
    // Styles change only after all the painting. Otherwise each text that is drawn would make the
    // browser work them out again.
    for (const [name, layer] of changes) {
      const surface = this.#surface(name);
      if (layer) {
        if (!surface.canvas.isConnected) this.#parentOf(name).append(surface.canvas);
        surface.place(layer);
        surface.move(layer.motion);
      } else {
        surface.canvas.remove();
      }
    }
    order.forEach((name, depth) => {
      this.#surface(name).canvas.style.zIndex = String(depth);
    });
  }

  /** Paint every layer again, with new sprites if given. @param {Frame["sprites"]} [sprites] */
  repaint(sprites) {
    this.#painter.reset(sprites);
    for (const [name, layer] of this.#shown) {
      const surface = this.#surface(name);
      surface.forgetSize(); // this also resets the font, which may only just have loaded
      surface.paint(this.#painter, layer);
      surface.place(layer);
    }
  }

  /** @param {string} name */
  #surface(name) {
    let surface = this.#surfaces.get(name);
    if (!surface) {
      surface = new Surface();
      surface.canvas.addEventListener("contextrestored", () => this.#recover());
      this.#surfaces.set(name, surface);
    }
    return surface;
  }

  /**
   * When the graphics process restarts, the canvases and the sprites come back blank.
   * Each canvas reports that for itself, and one repaint serves them all.
   */
  #recover() {
    cancelAnimationFrame(this.#recovery);
    this.#recovery = requestAnimationFrame(() => this.repaint());
  }

  /** A layer sits on the play screen, unless an element asks for it. @param {string} name */
  #parentOf(name) {
    return document.querySelector(`[data-layer="${name}"]`) ?? this.#parent;
  }
}
