// Tells the stylesheet how tall the strip of notices is, so that each screen can start below it.

/** @param {HTMLElement} strip */
export function measureStrip(strip) {
  new ResizeObserver(() => {
    document.body.style.setProperty("--strip", `${strip.offsetHeight}px`);
  }).observe(strip);
}
