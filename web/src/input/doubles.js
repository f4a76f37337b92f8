// The second half of a double click or tap never reaches what the first half uncovered.
//
// A press has no click count, so pairs are found by time and place. A mouse's click has one, which
// follows the player's own setting for how slow a double click may be.

import { CONTROLS } from "../focus.js";

const PAIR_MS = 500;
const PAIR_PX = { mouse: 5, other: 20 };

/** Call it before any other listener is added. @param {Post} post */
export function dropSecondHalves(post) {
  /** @type {{ event: PointerEvent, hit: unknown[] } | null} */
  let first = null;
  let [isDropping, isOnAnother, id] = [false, false, 0];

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
    const differs = (/** @type {unknown[]} */ now) => now.some((it, n) => it !== first?.hit[n]);
    isOnAnother = event.pointerType === "mouse" && before !== undefined && differs(hit);
    isDropping =
      before !== undefined &&
      time - before.timeStamp < PAIR_MS &&
      Math.hypot(x - before.clientX, y - before.clientY) < reach &&
      differs(under(before));
    // A button that is played on is tapped over and over, and Python guards what follows it.
    const isPlayed = /** @type {Element} */ (event.target).closest("[data-press=down]");
    id = event.pointerId;
    if (isDropping) drop(event);
    else first = isPlayed ? null : { event, hit };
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

/** What a press there reaches. A list reuses its rows, so their values count. @param {MouseEvent} at */
function under({ clientX, clientY }) {
  const hit = document.elementFromPoint(clientX, clientY);
  const thing = hit?.closest(`${CONTROLS}, label, dialog, .scrim, .sheet, section`);
  return [thing, thing?.getAttribute("data-value"), thing?.getAttribute("href")];
}
