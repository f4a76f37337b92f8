// The room there is to draw in, and whether anyone is looking.

/**
 * @param {HTMLElement} safeArea
 * @param {import("../loop.js").Loop} loop
 * @param {() => void} repaint Called when the same draw lists would now give other pixels.
 */
export function listenToViewport(safeArea, loop, repaint) {
  const coarse = matchMedia("(pointer: coarse)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let touched = false;

  const measure = () => {
    const { x, y, width, height } = safeArea.getBoundingClientRect();
    loop.post("resize", {
      area: [x, y, width, height],
      ratio: devicePixelRatio,
      rem: Number.parseFloat(getComputedStyle(safeArea).fontSize),
      touch: coarse.matches || touched,
      calm: calm.matches,
    });
  };

  // Moving the window to another monitor changes the ratio and nothing else.
  const watchRatio = () => {
    const changed = () => {
      watchRatio();
      repaint();
      measure();
    };
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", changed, { once: true });
  };

  measure();
  watchRatio();
  new ResizeObserver(measure).observe(safeArea);
  addEventListener("resize", measure);
  coarse.addEventListener("change", measure);
  calm.addEventListener("change", measure);
  const theme = new MutationObserver(repaint);
  theme.observe(document.documentElement, { attributeFilter: ["data-dark"] });
  visualViewport?.addEventListener("resize", () => {
    document.documentElement.toggleAttribute("data-zoomed", (visualViewport?.scale ?? 1) > 1.01);
  });
  // A laptop with a touch screen gets the buttons once it has been touched.
  addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch" || touched) return;
    touched = true;
    measure();
  });

  const leave = () => {
    loop.post("blur", {});
    loop.flush();
  };
  addEventListener("blur", leave);
  addEventListener("pagehide", leave);
  // Any event gives Python the time, and the date may have changed.
  const comeBack = () => {
    repaint();
    measure();
  };
  addEventListener("focus", measure);
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : comeBack()));
}
