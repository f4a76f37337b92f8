// Gamepads, and a screen that sleeps unless `screenLocks` is above zero.
{
  const frame = () => new Promise(requestAnimationFrame);
  const pads = [null, null];
  navigator.getGamepads = () => pads;
  const tell = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
  // A lone gamepad is the second in the list, since browsers leave such gaps.
  const LONE = 1;

  window.unplug = async (index = LONE) => {
    if (pads[index]) tell("gamepaddisconnected", pads[index]);
    pads[index] = null;
    await frame();
  };
  window.plugIn = async (mapping, axes, index = LONE) => {
    await unplug(index);
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index, mapping, axes, buttons };
    pads[index] = pad;
    tell("gamepadconnected", pad);
    await frame();
  };
  window.push = async (numbers, index = LONE) => {
    for (const number of numbers) {
      for (const pressed of [true, false]) {
        pads[index].buttons[number].pressed = pressed;
        await frame();
      }
    }
  };
  // Each step, such as `{ 0: 1, 1: -0.5 }`, sets some axes by their numbers and lasts one frame.
  window.tilt = async (steps) => {
    for (const step of steps) {
      Object.assign(pad.axes, step);
      await frame();
    }
  };

  window.screenLocks = 0;
  navigator.wakeLock.request = async () => {
    screenLocks += 1;
    return { release: async () => (screenLocks -= 1) };
  };
}
