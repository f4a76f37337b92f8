// Reports key presses. Python hears of them only at the next frame, too late to stop the browser
// from acting on one, so it names beforehand the keys to capture.

import { isOnControl } from "../focus.js";

const ACTIVATING = ["Enter", "NumpadEnter", "Space"];

/** @type {Set<string>} */
let captured = new Set();

/**
 * @param {string[]} keys Each is a position ("KeyZ", "Ctrl+KeyZ"), a letter ("Z") or a shortcut
 *   ("Command+Z"). "*" stands for all but Tab, outside a field.
 */
export function captureKeys(keys) {
  captured = new Set(keys);
}

/**
 * Return a key's name for shortcuts, which is the character printed on it. A key with no Latin
 * character, as on a Russian keyboard, is named for its position.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  return /^[!-~]$/.test(key) ? key.toUpperCase() : code.replace(/^(Key|Numpad)/, "");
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
    const name = nameOf(event);
    const letter = /^[A-Z]$/.test(name) ? name : "";
    // AltGr counts as Ctrl with Alt, and types a character.
    const isShortcut = (ctrl || event.metaKey) && !event.altKey;
    const shortcut = isShortcut ? `Command+${event.shiftKey ? "Shift+" : ""}${name}` : "";
    const ours = captured.has("*")
      ? code !== "Tab" && !(event.target instanceof HTMLInputElement)
      : captured.has(ctrl ? `Ctrl+${code}` : code) && !(onControl && ACTIVATING.includes(code));
    const oursByName = captured.has(ctrl || system ? shortcut : letter);
    if ((ours && !system) || oursByName) event.preventDefault();
    if (event.repeat) return;
    const plain = !ctrl && !system && !event.shiftKey && event.key.length === 1;
    const printed = plain ? event.key : "";
    const names = { printed, letter, shortcut };
    post("key", { time, code, down, ctrl, system, on_control: onControl, ...names });
  };
  addEventListener("keydown", forward);
  addEventListener("keyup", forward);

  // Only Chromium tells what is printed on the keys. Elsewhere Python learns it as they are used.
  navigator.keyboard?.getLayoutMap().then(
    (layout) => post("keyboard", { printed: Object.fromEntries(layout) }),
    () => {},
  );
}
