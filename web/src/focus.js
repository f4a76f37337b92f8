// Tracks the keyboard focus, and moves it when the screen changes or a gamepad asks.

export const CONTROLS = "a[href], button, input, select, summary, textarea";

/** @param {EventTarget | null} target */
export function isOnControl(target) {
  return target instanceof Element && Boolean(target.closest(CONTROLS));
}

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
function showing(root, selector) {
  const all = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  return all.filter(
    (element) => element.getClientRects().length && !element.closest("[inert], :disabled"),
  );
}

/** Focus the innermost visible `data-focus`. That is never a button, so a stray key is safe. */
export function focusScreen() {
  const screen = showing(document, "[data-focus]").at(-1);
  screen?.focus({ preventScroll: true });
  screen?.scrollTo(0, 0); // a card would otherwise open where it was last scrolled to
}

/** Focus the next control (1) or the previous one (-1). @param {number} step */
export function focus(step) {
  const controls = showing(document.querySelector("dialog[open]") ?? document, CONTROLS);
  const at = controls.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const next = at < 0 ? Math.min(step, 0) : (at + step) % controls.length;
  controls.at(next)?.focus({ focusVisible: true });
}

/** Step the focused slider or list. On anything else, move the focus. @param {number} step */
export function nudge(step) {
  const field = document.activeElement;
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.max(0, Math.min(field.length - 1, field.selectedIndex + step));
    field.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (field instanceof HTMLInputElement && field.type === "range") {
    field.stepUp(step * ("oneByOne" in field.dataset ? 1 : 5));
    field.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    focus(step);
  }
}

/** Click whatever has the focus. */
export function activate() {
  /** @type {HTMLElement | null} */ (document.activeElement)?.click();
}

/**
 * After a focused row is removed, focus the list's last control, or the one just after the list.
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
