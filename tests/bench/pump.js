// Added to a page before it loads: frames come when asked for, on a made-up clock.

const FRAME_MS = 1000 / 60;
const MOST_FRAMES_IN_A_RUN = 50_000;

window.pump = { frames: 0, proxies: 0 };

let now = 0;
const callbacks = [];
performance.now = () => now;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
window.requestAnimationFrame = (callback) => callbacks.push(callback);

// Every Python object that JavaScript holds is a Proxy.
window.Proxy = new Proxy(Proxy, {
  construct(target, args) {
    pump.proxies++;
    return new target(...args);
  },
});

function frame(code) {
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  now += FRAME_MS;
  pump.frames += callbacks.length;
  for (const callback of callbacks.splice(0)) callback(now);
}

let seed = 1;
function pick(items) {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length];
}

/** One whole run, with one of `keys` in each frame and `settle` once in `period` frames. */
pump.playRun = ({ address, keys, settle, period }) => {
  const shown = document.getElementById("app").dataset;
  for (const fragment of ["", address]) {
    history.replaceState(history.state, "", `#${fragment}`);
    dispatchEvent(new PopStateEvent("popstate"));
  }
  frame("Enter");
  frame("Enter");
  if (shown.screen !== "playing") throw new Error(`The run did not start: ${shown.screen}`);
  for (let count = 1; shown.screen !== "over"; count++) {
    if (count > MOST_FRAMES_IN_A_RUN) throw new Error(`The run did not end: ${shown.screen}`);
    frame(count % period ? pick(keys) : settle);
  }
};
