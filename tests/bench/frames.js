// Added to a page before it loads, to watch its frames.

window.watch = { costs: [], frames: [], steps: 0, repaints: 0, recording: false };

// The page's clock ticks one sixtieth of a second a frame, so that every turn shows the same
// pictures however slow the machine is.
const realTime = performance.now.bind(performance);
let pageTime = 0;
performance.now = () => pageTime;
Object.defineProperty(Event.prototype, "timeStamp", { get: () => pageTime });

// A frame's cost runs from its first callback until the browser has finished rendering it, which
// takes in Python, the bridge, style, layout and rasterising the canvases. `script` is only Python
// and the bridge, with its canvas calls.
const request = requestAnimationFrame.bind(window);
const rendered = new MessageChannel();
let began = 0;
let script = 0;
const waiting = [];
rendered.port1.onmessage = () => {
  watch.costs.push({ whole: realTime() - began, script });
  began = script = 0;
  for (const resolve of waiting.splice(0)) resolve();
};
window.requestAnimationFrame = (callback) =>
  request(() => {
    if (!began) {
      began = realTime();
      pageTime += 1000 / 60;
      rendered.port2.postMessage(0);
    }
    const called = realTime();
    callback(pageTime);
    script += realTime() - called;
  });

/** Resolves once the next frame that the page asks for has been rendered. */
watch.rendered = () =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(reject, 10_000, new Error("The page asked for no frame"));
    waiting.push(() => resolve(clearTimeout(timer)));
  });

// Every call into Python sends its events as a JSON array, and gets a frame back to parse.
const { parse, stringify } = JSON;
let stepping = false;
JSON.stringify = (value, ...rest) => {
  stepping = Array.isArray(value);
  watch.steps += stepping;
  return stringify(value, ...rest);
};
JSON.parse = (text, ...rest) => {
  if (stepping && watch.recording) watch.frames.push(text);
  if (stepping && text.includes('"layers"')) watch.repaints++;
  stepping = false;
  return parse(text, ...rest);
};

watch.key = (code) => {
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
};

/** The costs of `count` frames, with `act(frame)` called before each. */
watch.measure = async (count, act) => {
  const from = watch.costs.length;
  for (let frame = 0; frame < count; frame++) {
    act(frame);
    await watch.rendered();
  }
  return watch.costs.slice(from);
};

/** Plain JavaScript's turn: one canvas, and the whole of each recorded picture painted on it. */
watch.paintPlainly = (Painter, texts, skip) => {
  const painter = new Painter();
  const layers = {};
  let order = [];
  const pictures = texts.map((text) => {
    const frame = parse(text);
    if (frame.sprites) painter.reset(frame.sprites);
    Object.assign(layers, frame.layers);
    order = frame.order ?? order;
    return order.map((name) => layers[name]);
  });
  const boxes = pictures.at(-1).map((layer) => layer.box);
  const [left, top] = [0, 1].map((axis) => Math.floor(Math.min(...boxes.map((it) => it[axis]))));
  const [width, height] = [left, top].map((start, axis) =>
    Math.ceil(Math.max(...boxes.map((it) => it[axis] + it[axis + 2])) - start),
  );
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * devicePixelRatio,
    height: height * devicePixelRatio,
  });
  canvas.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.getElementById("stage").replaceChildren(canvas);
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.translate(-left, -top);
  return watch.measure(pictures.length - skip, (frame) =>
    requestAnimationFrame(() => {
      context.clearRect(left, top, width, height);
      for (const layer of pictures[skip + frame]) painter.paint(context, layer.draw);
    }),
  );
};
