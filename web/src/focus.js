// Where the keyboard's focus is, and moving it for a gamepad.

export const CONTROLS = "a[href], button, input, select, summary, textarea";

/** @param {EventTarget | null} target */
export function isOnControl(target) {
  return target instanceof Element && Boolean(target.closest(CONTROLS));
}

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
function showing(root, selector) {
  const all = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  return all.filter((it) => it.getClientRects().length && !it.closest("[inert], :disabled"));
}

/** The innermost `data-focus` that shows: never a button, which a stray key could press. */
export function focusScreen() {
  showing(document, "[data-focus]").at(-1)?.focus({ preventScroll: true });
}

/** To the next control, or the one before. @param {number} step */
export function focus(step) {
  const controls = showing(document.querySelector("dialog[open]") ?? document, CONTROLS);
  const at = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const next = at < 0 ? Math.min(step, 0) : (at + step) % controls.length;
  controls.at(next)?.focus({ focusVisible: true });
}

/** Move a slider or a list, or else the focus. @param {number} step */
export function nudge(step) {
  const field = document.activeElement;
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.max(0, Math.min(field.length - 1, field.selectedIndex + step));
    field.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (field instanceof HTMLInputElement && field.type === "range") {
    field.stepUp(step * 5);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    focus(step);
  }
}

export function activate() {
  /** @type {HTMLElement | null} */ (document.activeElement)?.click();
}

/**
 * The row that had the focus is gone: go to the list's last control, or the one just after it.
 * @param {HTMLElement} list
 */
export function focusNear(list) {
  const after = /** @type {HTMLElement | null} */ (list.nextElementSibling);
  const near = showing(list, CONTROLS).at(-1) ?? (after?.matches(CONTROLS) ? after : null);
  if (near) near.focus({ preventScroll: true });
  else focusScreen();
}

/** Tell Python when the focus enters or leaves a `data-zone` or a control. @param {Post} post */
export function listenToZones(post) {
  for (const type of ["focusin", "focusout"]) {
    addEventListener(type, ({ target }) => {
      const zone = (target instanceof HTMLElement && target.dataset.zone) || "";
      if (zone || isOnControl(target)) post("focus", { zone: type === "focusin" ? zone : "" });
    });
  }
}
