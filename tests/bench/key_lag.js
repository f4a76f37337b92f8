// Added to a page before it loads. For each key, it notes the ms from the press, as the browser
// stamped it, until the frame that took it has been rendered.

window.keyLags = [];

const pressed = [];
addEventListener("keydown", (event) => pressed.push(event.timeStamp), { capture: true });

// A message that is posted during a frame arrives after it, and this one before any thinking.
const rendered = new MessageChannel();
rendered.port1.onmessage = ({ data }) => keyLags.push(...data.map((at) => performance.now() - at));

const request = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  request((stamp) => {
    if (pressed.length) rendered.port2.postMessage(pressed.splice(0));
    callback(stamp);
  });
