// One canvas for each layer that Python names, so that what stands still is not painted again.

import { Painter } from "./painter.js";

export class Layers {
  /** @type {Map<string, { canvas: HTMLCanvasElement, layer: Layer }>} */
  #shown = new Map();
  /** Kept while hidden: making them anew for each animation brings on garbage collection. */
  #canvases = /** @type {Map<string, HTMLCanvasElement>} */ (new Map());
  #painter = new Painter();
  #parent;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#parent = parent;
  }

  /** @param {Frame} frame */
  update({ sprites, layers = {}, order = [] }) {
    if (sprites) this.#painter.reset(sprites);
    for (const [name, layer] of Object.entries(layers)) {
      const canvas = this.#canvases.get(name) ?? document.createElement("canvas");
      this.#canvases.set(name, canvas);
      if (layer) {
        if (!canvas.isConnected) this.#parentOf(name).append(canvas);
        this.#shown.set(name, { canvas, layer });
        if (!sprites) this.#paint(canvas, layer);
        if (layer.motion) move(canvas, layer.motion);
      } else {
        canvas.remove();
        this.#shown.delete(name);
      }
    }
    order.forEach((name, depth) => {
      this.#shown.get(name)?.canvas.style.setProperty("z-index", String(depth));
    });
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
  #paint(canvas, { box: [x, y, width, height], draw }) {
    // On whole device pixels, or the browser would resample the canvas and blur it.
    const ratio = devicePixelRatio;
    const [left, top] = [Math.floor(x * ratio), Math.floor(y * ratio)];
    const [across, down] = [Math.ceil(width * ratio) + 1, Math.ceil(height * ratio) + 1];
    const size = [across, down, ratio].join();
    if (canvas.dataset.size !== size) {
      canvas.dataset.size = size;
      Object.assign(canvas, { width: Math.max(1, across), height: Math.max(1, down) });
      Object.assign(canvas.style, { width: `${across / ratio}px`, height: `${down / ratio}px` });
    }
    canvas.style.translate = `${left / ratio}px ${top / ratio}px`;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.resetTransform();
    context.clearRect(0, 0, across, down);
    context.setTransform(ratio, 0, 0, ratio, -left, -top);
    this.#painter.paint(context, draw);
  }
}

/** A later animation overrides an earlier one. @type {(canvas: HTMLCanvasElement, motion: Motion) => void} */
function move(canvas, [duration, elapsed, cell, keyframes]) {
  canvas.animate(
    keyframes.map(([offset, opacity, down, scale, right]) => {
      const transform = `translate(${right * cell}px, ${down * cell}px) scale(${scale})`;
      return { offset, opacity, transform };
    }),
    { duration, delay: -elapsed, fill: "forwards" },
  );
}
