// A gamepad's buttons, reported as keys. Browsers send no events for them, so they are polled,
// but only while one is connected.

import { isOnControl } from "../focus.js";

const TILT = 0.6;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** @param {import("../loop.js").Loop} loop */
export function listenToGamepads(loop) {
  /** @type {Set<number>} */
  let before = new Set();
  let frame = 0;

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    frame = pads.length ? requestAnimationFrame(poll) : 0;
    const now = new Set(pads.flatMap(pressedOn));
    const changed = [...before, ...now].filter((it) => before.has(it) !== now.has(it));
    for (const button of changed) {
      const onControl = isOnControl(document.activeElement);
      loop.post("key", { code: `Pad${button}`, down: now.has(button), on_control: onControl });
    }
    // This is already a frame: waiting for the next would cost one.
    if (changed.length) loop.flush();
    before = now;
  };

  addEventListener("gamepadconnected", () => {
    if (!frame) frame = requestAnimationFrame(poll);
  });
}

/** The left stick counts as the direction pad, along its stronger axis. @param {Gamepad} pad */
function pressedOn({ buttons, axes: [x = 0, y = 0] }) {
  const pressed = buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  if (Math.abs(x) > Math.max(TILT, Math.abs(y))) pressed.push(x < 0 ? LEFT : RIGHT);
  else if (Math.abs(y) > TILT) pressed.push(y < 0 ? UP : DOWN);
  return pressed;
}
