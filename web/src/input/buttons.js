// Reports presses of elements with `data-action`.
//
// Browsers make no click for a second finger, so play buttons (`data-press`) follow the pointer
// itself: "down" ones act as it lands and can be held, "up" ones act as it lifts. The click that
// follows is dropped, even if the screen has changed and it lands on something else.

import { CONTROLS } from "../focus.js";

/** @param {Post} post */
export function listenToButtons(post) {
  /** @type {Map<number, HTMLElement>} */
  const pressed = new Map();
  let dropClick = false;

  /** @type {(event: Event, selector: string) => HTMLElement | null} */
  const target = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

  /** @type {(event: Event, button: HTMLElement, phase: Events["button"]["phase"]) => void} */
  const report = (event, button, phase) => {
    const { action = "", value = "" } = button.dataset;
    const { pointerType } = /** @type {PointerEvent} */ (event);
    const device = pointerType === "mouse" ? "mouse" : pointerType ? "touch" : "";
    post("button", { time: event.timeStamp, action, value, phase, device });
  };

  addEventListener("pointerdown", (event) => {
    const button = target(event, "[data-press]");
    dropClick = Boolean(button) || !target(event, `${CONTROLS}, label`);
    if (!button || event.button !== 0) return;
    pressed.set(event.pointerId, button);
    button.setPointerCapture(event.pointerId);
    button.classList.add("pressed");
    if (button.dataset.press === "down") report(event, button, "down");
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    const button = pressed.get(event.pointerId);
    if (!button) return;
    pressed.delete(event.pointerId);
    button.classList.remove("pressed");
    const inside = button.contains(document.elementFromPoint(event.clientX, event.clientY));
    if (button.dataset.press === "down") report(event, button, "up");
    else if (event.type === "pointerup" && inside) report(event, button, "tap");
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  // A play button takes no focus, so Space and Enter stay the game's.
  addEventListener("mousedown", (event) => {
    if (target(event, "[data-press]")) event.preventDefault();
  });

  addEventListener("click", (event) => {
    // A keyboard or a screen reader clicks with no pointer before it.
    const dropped = dropClick && event.detail > 0;
    dropClick = false;
    const button = target(event, "[data-action]");
    if (dropped) event.preventDefault();
    else if (button && !event.ctrlKey && !event.metaKey) report(event, button, "tap");
  });
}
