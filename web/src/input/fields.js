// Reports changes to form controls with `data-entry`. Python, not this file, validates the text.

import { focusScreen } from "../focus.js";
import { takeIfLong } from "./long_text.js";

const SLOP = 8; // how many pixels a finger must travel before its direction counts
const GLIDE_MS = 40; // a page that scrolled this recently is still gliding

/** @param {Post} post */
export function listenToFields(post) {
  keepSlidersStillWhileScrolling();
  letPastesReplace(post);
  returnKeysAfterClicks();
  for (const type of ["input", "change"]) {
    addEventListener(type, ({ target: field }) => {
      const isField = field instanceof HTMLInputElement || field instanceof HTMLSelectElement;
      if (!isField || !field.dataset.entry) return;
      // A slider or text counts as it changes. A number is a draft until it has been typed in full.
      const draft = field.type === "number" && type === "input";
      const countsAt = ["range", "text"].includes(field.type) ? "input" : "change";
      if (!draft && type !== countsAt) return;
      if (field instanceof HTMLInputElement && takeIfLong(field, field.value, post)) return;
      const value = "checked" in field && field.type === "checkbox" ? field.checked : field.value;
      post("entry", { name: field.dataset.entry, value, draft });
    });
  }
}

/** In a `data-replaced` field, what is pasted takes the place of all that was there. */
function letPastesReplace(/** @type {Post} */ post) {
  /** @type {(event: Event, text: string) => void} */
  const replace = (event, text) => {
    const field = event.target;
    if (!(field instanceof HTMLInputElement && "replaced" in field.dataset)) return;
    if (takeIfLong(field, text, post)) event.preventDefault();
    else field.select();
  };
  addEventListener("paste", (event) => replace(event, event.clipboardData?.getData("text") ?? ""));
  // A phone's keyboard pastes as if it typed the whole text at once.
  addEventListener("beforeinput", (event) => {
    if (event.inputType === "insertText" && event.data?.[1]) replace(event, event.data);
  });
}

/**
 * In a `data-returns-keys` panel, a field gives the focus back to the board once the mouse has
 * chosen from its list or pressed a button. Keys and screen readers keep their place, except that
 * Enter ends the typing in a field whose `enterkeyhint` says so.
 */
function returnKeysAfterClicks() {
  let usesMouse = false;
  const returnKeys = () => {
    const inField = document.activeElement?.matches("[data-returns-keys] :is(input, select)");
    if (usesMouse && inField) focusScreen();
  };
  addEventListener("keydown", ({ key, isComposing, target }) => {
    usesMouse = false;
    const isDone = target instanceof HTMLElement && target.enterKeyHint === "done";
    if (isDone && key === "Enter" && !isComposing) focusScreen();
  });
  addEventListener("pointerdown", ({ target, pointerType }) => {
    usesMouse = pointerType === "mouse";
    if (target instanceof Element && target.closest("[data-press]")) returnKeys();
  });
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) returnKeys();
  });
}

/**
 * Stop a finger that scrolls the page from changing a slider that it lands on. The browser moves
 * the slider at once, so the change is held back until the finger moves sideways or only taps.
 */
function keepSlidersStillWhileScrolling() {
  /** @type {{ slider: HTMLInputElement, x: number, y: number, was: string, to?: string } | null} */
  let held = null;
  let [wasFlung, glidedAt, stopsGlide] = [false, 0, false];

  const letThrough = () => {
    const { slider, to } = held ?? {};
    held = null;
    if (!slider || !to) return;
    slider.value = to;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
  };

  addEventListener("pointerdown", ({ target: slider, pointerType, clientX: x, clientY: y }) => {
    const isSlider = slider instanceof HTMLInputElement && slider.type === "range";
    held = isSlider && pointerType === "touch" ? { slider, x, y, was: slider.value } : null;
    stopsGlide = performance.now() < glidedAt + GLIDE_MS;
    wasFlung = false;
  });
  // A pointer that scrolls is cancelled, and so neither moves nor lifts.
  addEventListener("pointercancel", () => {
    wasFlung = true;
  });
  addEventListener("scroll", () => {
    if (wasFlung) glidedAt = performance.now();
  });
  addEventListener("pointermove", ({ clientX: x, clientY: y }) => {
    if (held && Math.abs(x - held.x) > Math.max(SLOP, Math.abs(y - held.y))) letThrough();
  });
  addEventListener("pointerup", ({ clientY: y }) => {
    if (held && !stopsGlide && Math.abs(y - held.y) <= SLOP) letThrough();
  });
  for (const type of ["touchend", "touchcancel"]) {
    addEventListener(type, () => {
      held = null;
    });
  }
  addEventListener(
    "input",
    (event) => {
      if (event.target !== held?.slider) return;
      event.stopPropagation();
      held.to = held.slider.value;
      held.slider.value = held.was;
    },
    true,
  );
}

/** Report a tap on a `data-scrub` picture as fractions of its size. @param {Post} post */
export function listenToScrubs(post) {
  addEventListener("click", ({ target, clientX, clientY }) => {
    const picture = target instanceof Element && target.closest("[data-scrub]");
    if (!(picture instanceof SVGSVGElement)) return;
    const tap = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    const { width, height } = picture.viewBox.baseVal;
    const value = String(Math.max(0, Math.min(1, tap.x / width)));
    post("entry", { name: picture.dataset.scrub ?? "", value, down: tap.y / height });
  });
}
