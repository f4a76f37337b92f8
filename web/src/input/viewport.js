// Reports the size and kind of the screen, and notices when the player leaves or comes back.

const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));
const coarse = matchMedia("(pointer: coarse)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The latest measurement. It ignores whether the screen has been touched during this visit, so
 * that it equals what the next visit will measure.
 * @type {Events["resize"]}
 */
export let viewport;

function measure() {
  const { x, y, width, height } = safeArea.getBoundingClientRect();
  return {
    area: [x, y, width, height],
    ratio: devicePixelRatio,
    rem: Number.parseFloat(getComputedStyle(safeArea).fontSize),
    touch: coarse.matches,
    calm: calm.matches,
  };
}

/**
 * @param {import("../loop.js").Loop} loop
 * @param {() => void} repaint Called when the same draw lists would now give other pixels.
 * @param {() => void} leave Called when the player looks away.
 */
export function listenToViewport(loop, repaint, leave) {
  let touched = false;
  const report = () => {
    viewport = measure();
    loop.post("resize", { ...viewport, touch: viewport.touch || touched });
  };

  // Moving the window to another monitor changes the ratio and nothing else.
  const watchRatio = () => {
    const changed = () => {
      watchRatio();
      repaint();
      report();
    };
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", changed, { once: true });
  };

  report();
  watchRatio();
  new ResizeObserver(report).observe(safeArea);
  addEventListener("resize", report);
  coarse.addEventListener("change", report);
  calm.addEventListener("change", report);
  const theme = new MutationObserver(repaint);
  theme.observe(document.documentElement, { attributeFilter: ["data-dark"] });
  visualViewport?.addEventListener("resize", () => {
    document.documentElement.toggleAttribute("data-zoomed", (visualViewport?.scale ?? 1) > 1.01);
  });
  // A laptop with a touch screen gets the buttons once it has been touched.
  addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch" || touched) return;
    touched = true;
    report();
  });

  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  // Any event gives Python the time, and the date may have changed.
  const comeBack = () => {
    repaint();
    report();
  };
  addEventListener("focus", report);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
}
