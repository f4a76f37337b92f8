// Added to a page before it loads. For each key, it notes the ms from the press, as the browser
// stamped it, until the page has drawn the frame that took it.

window.keyLags = [];

const pressed = [];
addEventListener("keydown", (event) => pressed.push(event.timeStamp), { capture: true });

const request = requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  request((stamp) => {
    callback(stamp);
    keyLags.push(...pressed.splice(0).map((at) => performance.now() - at));
  });
