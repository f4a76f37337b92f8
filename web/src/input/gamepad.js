// Reports each gamepad's buttons as keys. Browsers send no events for them, so they are polled,
// but only while one is connected.

import { isOnControl } from "../focus.js";
import { startAudio } from "../sound.js";
import { DIRECTIONS, PadAxes } from "./pad_axes.js";

/** @param {import("../loop.js").Loop} loop */
export function listenToGamepads(loop) {
  /** @type {Map<number, { axes: PadAxes, down: number[] }>} By the index of their pad. */
  const known = new Map();
  let frame = 0;

  /** @type {(pad: number, buttons: number[], down: boolean) => void} */
  const report = (pad, buttons, down) => {
    const onControl = isOnControl(document.activeElement);
    for (const button of buttons)
      loop.post("key", { code: `Pad${button}`, pad, down, on_control: onControl });
  };

  /** Report what has changed on a pad, and return whether anything has. @param {Gamepad} pad */
  const read = (pad) => {
    const { axes, down: before } = known.get(pad.index) ?? { axes: new PadAxes(pad), down: [] };
    const buttons = pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []));
    const down = [...new Set([...buttons, ...axes.directions(pad.axes)])];
    known.set(pad.index, { axes, down });
    const released = before.filter((button) => !down.includes(button));
    const pressed = down.filter((button) => !before.includes(button));
    // Up comes last, so that Python already knows when it is only half of a diagonal.
    pressed.sort((first, second) => DIRECTIONS.indexOf(first) - DIRECTIONS.indexOf(second));
    // Some browsers let a press start audio, and some let an installed app start it at any time.
    if (pressed.length) startAudio();
    report(pad.index, released, false);
    report(pad.index, pressed, true);
    return released.length + pressed.length > 0;
  };

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    frame = pads.length ? requestAnimationFrame(poll) : 0;
    // This is already a frame: waiting for the next would cost one.
    if (pads.map(read).includes(true)) loop.flush();
  };

  addEventListener("gamepadconnected", () => {
    if (!frame) frame = requestAnimationFrame(poll);
  });
  addEventListener("gamepaddisconnected", ({ gamepad: { index } }) => {
    report(index, known.get(index)?.down ?? [], false);
    known.delete(index);
    loop.post("unplugged", { pad: index });
  });
}
