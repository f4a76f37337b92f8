// Added to a page before it loads, to watch its frames.

window.watch = { costs: [], frames: [], steps: 0, pieceRepaints: 0, recording: false };

// The page's clock ticks one sixtieth of a second a frame, so that every turn shows the same
// pictures however slow the machine is.
const realTime = performance.now.bind(performance);
watch.realTime = realTime;
let pageTime = 0;
let frameBegan = 0;
// Within a frame it runs on, since that is how thinking knows when to stop.
performance.now = () => pageTime + Math.min(16, realTime() - frameBegan);
Object.defineProperty(Event.prototype, "timeStamp", { get: () => pageTime });

// A frame's cost runs from its first callback until the browser has finished rendering it, which
// takes in Python, the bridge, style, layout and rasterising the canvases. `script` is only Python
// and the bridge, with its canvas calls.
const request = requestAnimationFrame.bind(window);
const rendered = new MessageChannel();
let current = null;
const waiting = [];
function endFrame() {
  watch.costs.push({ whole: realTime() - current.began, script: current.script, began: current.began });
  current = null;
  for (const resolve of waiting.splice(0)) resolve();
}
rendered.port1.onmessage = ({ data: stamp }) => stamp === current?.stamp && endFrame();
window.requestAnimationFrame = (callback) =>
  request((stamp) => {
    // After input, the browser may begin a frame before it delivers the last one's message.
    if (current && current.stamp !== stamp) endFrame();
    if (!current) {
      current = { stamp, began: realTime(), script: 0 };
      pageTime += 1000 / 60;
      frameBegan = current.began;
      rendered.port2.postMessage(stamp);
    }
    const called = realTime();
    callback(pageTime);
    current.script += realTime() - called;
  });

// After a lock has been painted, a message starts a second step, for its effects and the score.
watch.secondSteps = [];
const onmessage = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
Object.defineProperty(MessagePort.prototype, "onmessage", {
  set(handler) {
    onmessage.set.call(this, (event) => {
      const [began, steps] = [realTime(), watch.steps];
      handler(event);
      if (watch.steps > steps) watch.secondSteps.push(realTime() - began);
    });
  },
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
  if (stepping && text.includes('"main/piece":{')) watch.pieceRepaints++;
  stepping = false;
  return parse(text, ...rest);
};

watch.key = (code) => {
  for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
};

/** Notes for each key from now on whether the first frame after it repaints the piece. */
watch.followKeys = () => {
  watch.keysShown = [];
  addEventListener("keydown", () => {
    const before = watch.pieceRepaints;
    // The page asked first, so this runs just after its step, in the same frame.
    requestAnimationFrame(() => watch.keysShown.push(watch.pieceRepaints > before));
  });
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

/** Plain JavaScript: one canvas, and the whole of each recorded picture painted on it. */
watch.Plain = class {
  #layers = {};
  #order = [];

  constructor(Painter) {
    this.painter = new Painter();
  }

  /** The costs of `count` frames from `first` on. The texts follow on from those of the last turn. */
  turn(texts, first, count) {
    const pictures = texts.map((text) => this.#pictureOf(parse(text))).slice(first, first + count);
    const boxes = pictures.flat().map((layer) => layer.box);
    if (!this.context) this.#makeCanvas(boxes);
    return watch.measure(pictures.length, (frame) =>
      requestAnimationFrame(() => {
        this.context.clearRect(...this.box);
        for (const layer of pictures[frame]) this.painter.paint(this.context, layer.draw);
      }),
    );
  }

  #pictureOf(frame) {
    if (frame.sprites) this.painter.reset(frame.sprites);
    Object.assign(this.#layers, frame.layers);
    this.#order = frame.order ?? this.#order;
    return this.#order.map((name) => this.#layers[name]);
  }

  #makeCanvas(boxes) {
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
    this.box = [left, top, width, height];
    this.context = canvas.getContext("2d");
    this.context.scale(devicePixelRatio, devicePixelRatio);
    this.context.translate(-left, -top);
  }
};
