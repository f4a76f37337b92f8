// A gamepad's buttons, reported as keys. Browsers send no events for them, so they are polled,
// but only while one is connected.

import { isOnControl } from "../focus.js";
import { startAudio } from "../sound.js";

const TILT = 0.6;
const POLLS_AT_REST = 60;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** @param {import("../loop.js").Loop} loop */
export function listenToGamepads(loop) {
  /** @type {Set<number>} */
  let before = new Set();
  let frame = 0;
  /** @type {Map<number, Stick>} By the index of its pad. */
  const sticks = new Map();

  /** @param {Gamepad} pad */
  const pressedOn = (pad) => {
    const stick = sticks.get(pad.index) ?? new Stick(pad);
    sticks.set(pad.index, stick);
    const buttons = pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []));
    return [...buttons, ...stick.directions(pad.axes)];
  };

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    frame = pads.length ? requestAnimationFrame(poll) : 0;
    const now = new Set(pads.flatMap(pressedOn));
    const changed = [...before, ...now].filter((it) => before.has(it) !== now.has(it));
    // Some browsers let a press start audio, and some let an installed app start it at any time.
    if (changed.some((it) => now.has(it))) startAudio();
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
  addEventListener("gamepaddisconnected", ({ gamepad }) => sticks.delete(gamepad.index));
}

/**
 * The first two axes, which count as the direction pad. Under a mapping that is not the standard
 * one, either may be a trigger or a throttle that rests at an end. So one that is first seen
 * tilted is ignored until it has rested in the middle.
 */
class Stick {
  /** @type {number[]} For each axis, how many more polls it must rest. */
  #waits;

  /** @param {Gamepad} pad */
  constructor({ mapping, axes: [x = 0, y = 0] }) {
    const isSuspect = (/** @type {number} */ at) => mapping !== "standard" && Math.abs(at) > TILT;
    this.#waits = [x, y].map((at) => (isSuspect(at) ? POLLS_AT_REST : 0));
  }

  /** The button for its stronger axis, if any. @param {readonly number[]} axes */
  directions(axes) {
    const [x, y] = this.#waits.map((wait, axis) => {
      const at = axes[axis] ?? 0;
      if (!wait) return at;
      this.#waits[axis] = Math.abs(at) > TILT ? POLLS_AT_REST : wait - 1;
      return 0;
    });
    if (Math.abs(x) > Math.max(TILT, Math.abs(y))) return [x < 0 ? LEFT : RIGHT];
    return Math.abs(y) > TILT ? [y < 0 ? UP : DOWN] : [];
  }
}
