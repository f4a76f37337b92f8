// One canvas for each layer that Python names, so that what stands still is not painted again.

import { Painter } from "./painter.js";

export class Layers {
  /** @type {Map<string, { canvas: HTMLCanvasElement, layer: Layer }>} */
  #shown = new Map();
  #painter = new Painter();
  #parent;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /** @param {Frame} frame */
  update({ sprites, layers = {} }) {
    if (sprites) this.#painter.reset(sprites);
    for (const [name, layer] of Object.entries(layers)) {
      const old = this.#shown.get(name)?.canvas;
      if (layer) {
        const canvas = old ?? this.#parentOf(name).appendChild(document.createElement("canvas"));
        this.#shown.set(name, { canvas, layer });
        if (!sprites) this.#paint(canvas, layer);
      } else {
        old?.remove();
        this.#shown.delete(name);
      }
    }
    if (sprites) this.repaint();
  }

  /** A layer sits on the play screen, unless an element asks for it. @param {string} name */
  #parentOf(name) {
    return document.querySelector(`[data-layer="${name}"]`) ?? this.#parent;
  }

  repaint() {
    this.#painter.reset();
    for (const { canvas, layer } of this.#shown.values()) this.#paint(canvas, layer);
  }

  /** @type {(canvas: HTMLCanvasElement, layer: Layer) => void} */
  #paint(canvas, { box: [x, y, width, height], depth, draw }) {
    // On whole device pixels, or the browser would resample the canvas and blur it.
    const ratio = devicePixelRatio;
    const [left, top] = [Math.floor(x * ratio), Math.floor(y * ratio)];
    const across = Math.max(1, Math.ceil((x + width) * ratio) - left);
    const down = Math.max(1, Math.ceil((y + height) * ratio) - top);
    const place = [left, top, across, down, ratio, depth].join();
    if (canvas.dataset.place !== place) {
      canvas.dataset.place = place;
      canvas.width = across;
      canvas.height = down;
      canvas.style.cssText = `left:${left / ratio}px;top:${top / ratio}px;z-index:${depth};
        width:${across / ratio}px;height:${down / ratio}px`;
    }
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.resetTransform();
    context.clearRect(0, 0, across, down);
    context.setTransform(ratio, 0, 0, ratio, -left, -top);
    this.#painter.paint(context, draw);
  }
}
