// A gamepad, and a screen that sleeps unless `screenLocks` is above zero.
{
  const frame = () => new Promise(requestAnimationFrame);
  window.pad = null;
  navigator.getGamepads = () => [null, pad];
  const tell = (type) => dispatchEvent(Object.assign(new Event(type), { gamepad: pad }));

  window.plugIn = async (mapping, axes) => {
    if (pad) tell("gamepaddisconnected");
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

  window.screenLocks = 0;
  navigator.wakeLock.request = async () => {
    screenLocks += 1;
    return { release: async () => (screenLocks -= 1) };
  };
}
