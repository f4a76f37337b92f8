// The keyboard. Python names beforehand the keys that the browser must not act on.

import { isOnControl } from "../focus.js";

const ACTIVATING = ["Enter", "NumpadEnter", "Space"];

/** @type {Set<string>} */
let captured = new Set();

/** @param {string[]} keys "*" stands for all but Tab, outside a field. */
export function captureKeys(keys) {
  captured = new Set(keys);
}

/** @param {Post} post */
export function listenToKeys(post) {
  /** @param {KeyboardEvent} event */
  const forward = (event) => {
    const { code, ctrlKey: ctrl, timeStamp: time } = event;
    if (!code) return; // autofill sends key events with no key
    const down = event.type === "keydown";
    const system = event.altKey || event.metaKey;
    const onControl = isOnControl(event.target);
    const ours = captured.has("*")
      ? code !== "Tab" && !(event.target instanceof HTMLInputElement)
      : captured.has(ctrl ? `Ctrl+${code}` : code) && !(onControl && ACTIVATING.includes(code));
    if (ours && !system) event.preventDefault();
    if (event.repeat) return;
    const plain = !system && !event.shiftKey && event.key.length === 1;
    const printed = plain ? event.key : "";
    post("key", { time, code, down, ctrl, system, on_control: onControl, printed });
  };
  addEventListener("keydown", forward);
  addEventListener("keyup", forward);

  // Only Chromium tells what is printed on the keys. Elsewhere Python learns it as they are used.
  navigator.keyboard?.getLayoutMap().then(
    (layout) => post("keyboard", { printed: Object.fromEntries(layout) }),
    () => {},
  );
}
