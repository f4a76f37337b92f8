// Reports the mouse, fingers and pens on the play screen, except for presses on HTML controls.

import { CONTROLS } from "../focus.js";

/**
 * @param {HTMLElement} stage
 * @param {Post} post
 */
export function listenToPointers(stage, post) {
  /** @type {(event: Event, selector: string) => boolean} */
  const isOn = (event, selector) =>
    Boolean(/** @type {Element} */ (event.target).closest(selector));

  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    stage.addEventListener(`pointer${phase}`, (event) => {
      if (phase === "down") {
        if (isOn(event, CONTROLS) || event.button !== 0) return;
        if (!isOn(event, "[data-scrolls]")) stage.setPointerCapture(event.pointerId);
      }
      const { timeStamp: time, clientX: x, clientY: y, pointerId: id } = event;
      post("pointer", { time, phase, x, y, id, mouse: event.pointerType === "mouse" });
    });
  }

  /** @type {(event: MouseEvent, phase: "down" | "wheel") => void} */
  const postSecondary = (event, phase) => {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    if (!isOn(event, CONTROLS))
      post("pointer", { time, phase, x, y, mouse: true, secondary: true });
  };
  // A second mouse button pressed during a drag makes no pointer event of its own.
  stage.addEventListener(
    "mousedown",
    (event) => event.button === 2 && postSecondary(event, "down"),
  );
  stage.addEventListener("wheel", (event) => postSecondary(event, "wheel"), { passive: true });
  stage.addEventListener("contextmenu", (event) => {
    if (!isOn(event, "input")) event.preventDefault(); // a field needs its Paste
  });
}
