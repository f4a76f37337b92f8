// Reports a gamepad's buttons as keys. Browsers send no events for them, so they are polled,
// but only while one is connected.

import { isOnControl } from "../focus.js";
import { startAudio } from "../sound.js";
import { DIRECTIONS, PadAxes } from "./pad_axes.js";

/** @param {import("../loop.js").Loop} loop */
export function listenToGamepads(loop) {
  /** @type {Set<number>} */
  let before = new Set();
  let frame = 0;
  /** @type {Map<number, PadAxes>} By the index of their pad. */
  const axesOfPads = new Map();
  /** @type {number | null} The index of the pad that made the player's latest press, if one did. */
  let padInUse = null;

  /** @param {Gamepad} pad */
  const pressedOn = (pad) => {
    const axes = axesOfPads.get(pad.index) ?? new PadAxes(pad);
    axesOfPads.set(pad.index, axes);
    const buttons = pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []));
    const pressed = [...buttons, ...axes.directions(pad.axes)];
    if (pressed.some((button) => !before.has(button))) padInUse = pad.index;
    return pressed;
  };

  /** @type {(button: number, down: boolean) => void} */
  const report = (button, down) => {
    const onControl = isOnControl(document.activeElement);
    loop.post("key", { code: `Pad${button}`, down, on_control: onControl });
  };

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    frame = pads.length ? requestAnimationFrame(poll) : 0;
    const now = new Set(pads.flatMap(pressedOn));
    const released = [...before].filter((button) => !now.has(button));
    const pressed = [...now].filter((button) => !before.has(button));
    before = now;
    // Up comes last, so that Python already knows when it is only half of a diagonal.
    pressed.sort((first, second) => DIRECTIONS.indexOf(first) - DIRECTIONS.indexOf(second));
    // Some browsers let a press start audio, and some let an installed app start it at any time.
    if (pressed.length) startAudio();
    for (const button of released) report(button, false);
    for (const button of pressed) report(button, true);
    // This is already a frame: waiting for the next would cost one.
    if (released.length || pressed.length) loop.flush();
  };

  addEventListener("gamepadconnected", () => {
    if (!frame) frame = requestAnimationFrame(poll);
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    axesOfPads.delete(gamepad.index);
    if (gamepad.index !== padInUse) return;
    padInUse = null;
    // The player has lost control, just as when the page loses the focus, so the game pauses.
    loop.post("blur", {});
  });

  // A pad that was put aside switches itself off after a while, and that must not pause the game.
  const putAside = () => {
    padInUse = null;
  };
  addEventListener("keydown", putAside, { capture: true });
  addEventListener("pointerdown", putAside, { capture: true });
}
