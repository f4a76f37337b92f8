// The keyboard. Python names beforehand the keys that the browser must not act on.

const ACTIVATING = ["Enter", "NumpadEnter", "Space"];

/** @type {Set<string>} */
let captured = new Set();

/** @param {string[]} keys */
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
    const target = /** @type {Element} */ (event.target);
    const onControl = Boolean(target.closest?.("a, button, input, select, summary, textarea"));
    const browsers = system || (onControl && ACTIVATING.includes(code));
    if (!browsers && captured.has(ctrl ? `Ctrl+${code}` : code)) event.preventDefault();
    if (!event.repeat) post("key", { time, code, down, ctrl, system, on_control: onControl });
  };
  addEventListener("keydown", forward);
  addEventListener("keyup", forward);
}
