// A gamepad, and a screen that sleeps unless `screenLocks` is above zero.
{
  const frame = () => new Promise(requestAnimationFrame);
  window.pad = null;
  navigator.getGamepads = () => [null, pad];
  const tell = (type) => dispatchEvent(Object.assign(new Event(type), { gamepad: pad }));

  window.unplug = async () => {
    if (pad) tell("gamepaddisconnected");
    pad = null;
    await frame();
  };
  window.plugIn = async (mapping, axes) => {
    await unplug();
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    pad = { index: 1, mapping, axes, buttons };
    tell("gamepadconnected");
    await frame();
  };
  window.push = async (numbers) => {
    for (const number of numbers) {
      for (const pressed of [true, false]) {
        pad.buttons[number].pressed = pressed;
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
