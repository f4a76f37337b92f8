// A surface is the canvas of one layer. It looks after the canvas's size, place and animation.

// A canvas up to this area, in CSS pixels, repaints quickly even if most of it is unused.
const SMALL_AREA = 50_000;

export class Surface {
  canvas = document.createElement("canvas");
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** The pixel ratio that it was sized for, or 0 if its size is not worth keeping. */
  #ratio = 0;
  #effect = new KeyframeEffect(this.canvas, null, { fill: "forwards" });
  #animation = new Animation(this.#effect);
  #keyframes = "";

  forgetSize() {
    this.#ratio = 0;
  }

  /** @type {(painter: import("./painter.js").Painter, layer: Layer) => void} */
  paint(painter, { box, draw }) {
    const [left, top, across, down] = inDevicePixels(box);
    this.#makeRoom(across, down);
    const context = this.#context;
    context.resetTransform();
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.setTransform(this.#ratio, 0, 0, this.#ratio, -left, -top);
    painter.paint(context, draw);
  }

  /** @param {Layer} layer */
  place({ box, motion }) {
    const [x, y, width, height] = inDevicePixels(box).map((pixels) => pixels / devicePixelRatio);
    this.canvas.style.translate = `${x}px ${y}px`;
    if (motion) this.canvas.style.transformOrigin = `${width / 2}px ${height / 2}px`;
  }

  /**
   * Play a motion, or stop if there is none. One animation is reused, as making one is slow.
   * @param {Motion} [motion]
   */
  move(motion) {
    if (!motion) return this.#animation.cancel();
    const [duration, elapsed, cell, keyframes] = motion;
    const key = String([duration, cell, keyframes]);
    if (key !== this.#keyframes) {
      this.#keyframes = key;
      this.#effect.updateTiming({ duration });
      this.#effect.setKeyframes(
        keyframes.map(([offset, opacity, down, scale, right]) => {
          const transform = `translate(${right * cell}px, ${down * cell}px) scale(${scale})`;
          return { offset, opacity, transform };
        }),
      );
    }
    this.#animation.play();
    this.#animation.currentTime = elapsed;
  }

  /**
   * A new size means a new bitmap, which costs more than most pictures. So a canvas stays as large
   * as it has been, unless most of it would be waste.
   * @type {(across: number, down: number) => void}
   */
  #makeRoom(across, down) {
    const [canvas, ratio] = [this.canvas, devicePixelRatio];
    const kept = [Math.max(across, canvas.width), Math.max(down, canvas.height)];
    const most = Math.max(2 * across * down, SMALL_AREA * ratio ** 2);
    const keeps = ratio === this.#ratio && kept[0] * kept[1] <= most;
    const [width, height] = keeps ? kept : [across, down];
    if (keeps && width === canvas.width && height === canvas.height) return;
    this.#ratio = ratio;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
  }
}

/**
 * Round a box outwards to whole device pixels. Where possible its size is also whole in CSS pixels,
 * because otherwise the browser resamples the canvas.
 * @type {(box: Box) => Box}
 */
function inDevicePixels([x, y, width, height]) {
  const ratio = devicePixelRatio;
  const span = (/** @type {number} */ length) =>
    Math.ceil(Math.max(1, Math.ceil(length) + 1) * ratio);
  return [Math.floor(x * ratio), Math.floor(y * ratio), span(width), span(height)];
}
