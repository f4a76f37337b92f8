// Ignores the second half of a double click or tap, if the first half changed what is under it.
// Otherwise a double tap on one screen would press a button on the next.
//
// A pointer event has no click count, so pairs are found by time and place. A mouse's click does
// have a count, which follows the player's own setting for how slow a double click may be.

import { CONTROLS } from "../focus.js";

const PAIR_MS = 500;
const PAIR_PX = { mouse: 5, other: 20 };

/** Call it before any other listener is added. @param {Post} post */
export function ignoreStraySecondClicks(post) {
  /** @type {{ event: PointerEvent, hit: unknown[] } | null} The first press, and what it hit. */
  let first = null;
  let isDropping = false;
  let isOnAnother = false; // whether the mouse's latest press hit something else than its first
  let id = 0;

  /** @param {Event} event */
  const drop = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    // Python may have heard of the press already, and a final card waits for presses to stop.
    if (event.type !== "click") post("pointer", { phase: "cancel", x: 0, y: 0, id });
  };

  /** @param {PointerEvent} event */
  const press = (event) => {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const reach = event.pointerType === "mouse" ? PAIR_PX.mouse : PAIR_PX.other;
    const [before, hit] = [first?.event, under(event)];
    const differs = (/** @type {unknown[]} */ now) =>
      now.some((part, index) => part !== first?.hit[index]);
    isOnAnother = event.pointerType === "mouse" && before !== undefined && differs(hit);
    isDropping =
      before !== undefined &&
      time - before.timeStamp < PAIR_MS &&
      Math.hypot(x - before.clientX, y - before.clientY) < reach &&
      differs(under(before));
    // A play button is meant to be tapped quickly. Python itself protects the card that may follow.
    const isPlayButton = /** @type {Element} */ (event.target).closest("[data-press=down]");
    id = event.pointerId;
    if (isDropping) drop(event);
    else first = isPlayButton ? null : { event, hit };
  };

  /** A keyboard or a screen reader clicks with no press before it. @param {MouseEvent} event */
  const click = (event) => {
    if (isDropping ? event.detail > 0 : isOnAnother && event.detail > 1) drop(event);
  };

  // Two presses with typing between them are no pair.
  addEventListener("keydown", ({ repeat }) => {
    if (!repeat) first = null;
  });
  addEventListener("pointerdown", press, true);
  addEventListener("mousedown", click, true);
  addEventListener("click", click, true);
}

/**
 * Identify what is now under an event's position. A list reuses its rows for other items, so the
 * element's value and link are part of its identity.
 * @param {MouseEvent} event
 */
function under({ clientX, clientY }) {
  const hit = document.elementFromPoint(clientX, clientY);
  const thing = hit?.closest(`${CONTROLS}, label, dialog, .scrim, .sheet, section`);
  return [thing, thing?.getAttribute("data-value"), thing?.getAttribute("href")];
}
