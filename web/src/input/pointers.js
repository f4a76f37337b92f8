// Mouse, finger and pen on the play screen, wherever they are not on a control.

import { CONTROLS } from "../focus.js";

/**
 * @param {HTMLElement} stage
 * @param {Post} post
 */
export function listenToPointers(stage, post) {
  const onControl = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).closest(`${CONTROLS}, [data-scrolls]`);

  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    stage.addEventListener(`pointer${phase}`, (event) => {
      if (onControl(event) || (phase === "down" && event.button !== 0)) return;
      if (phase === "down") stage.setPointerCapture(event.pointerId);
      const { timeStamp: time, clientX: x, clientY: y, pointerId: id } = event;
      post("pointer", { time, phase, x, y, id, mouse: event.pointerType === "mouse" });
    });
  }

  // A second mouse button pressed during a drag makes no pointer event of its own.
  stage.addEventListener("mousedown", (event) => {
    if (event.button !== 2 || onControl(event)) return;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    post("pointer", { time, phase: "down", x, y, mouse: true, secondary: true });
  });
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
}
