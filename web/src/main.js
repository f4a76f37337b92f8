// The bridge: it carries events to Python once a frame, and paints what comes back.

import { listenToAddress } from "./address.js";
import { createEffects } from "./effects.js";
import { listenToFiles } from "./files.js";
import { listenToZones } from "./focus.js";
import { listenToButtons } from "./input/buttons.js";
import { dropSecondHalves } from "./input/doubles.js";
import { listenToFields, listenToScrubs } from "./input/fields.js";
import { listenToGamepads } from "./input/gamepad.js";
import { captureKeys, listenToKeys } from "./input/keys.js";
import { listenToPointers } from "./input/pointers.js";
import { listenToViewport } from "./input/viewport.js";
import { Layers } from "./layers.js";
import { Loop } from "./loop.js";
import { keepOffline } from "./offline/offline.js";
import { Page } from "./page.js";
import { showCrash } from "./runtime/crash.js";
import { loadPython } from "./runtime/load.js";
import { keepAudioAlive } from "./senses.js";
import { answerClicksAtOnce } from "./sharing.js";
import { Storage } from "./storage.js";

// First, so that the downloads are under way while the page is bound and laid out.
const python = loadPython().catch(() => null);

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

const page = new Page(document.documentElement);
const layers = new Layers(element("layers"));
const loop = new Loop(show);
const storage = new Storage(loop.post);
const effects = createEffects(storage, loop.post);

/** @param {Frame} frame */
function show(frame) {
  layers.update(frame);
  if (frame.page) page.update(frame.page);
  if (frame.captured) captureKeys(frame.captured);
  for (const [name, ...details] of frame.effects ?? []) Reflect.apply(effects[name], null, details);
}

// Until Python runs, the start page already works and what is picked on it waits in the queue.
listenToViewport(element("safe-area"), loop, () => layers.repaint());
listenToAddress((fragment, returning) => {
  if (!loop.running) page.update({ screen: fragment ? "loading" : "menu" });
  loop.post("address", { fragment, returning, site: location.origin + location.pathname });
});
dropSecondHalves(loop.post);
listenToButtons(loop.post);
answerClicksAtOnce(loop);
listenToGamepads(loop);
keepAudioAlive();

async function start() {
  // The canvas cannot wait for its font as HTML does.
  const font = document.fonts.load("700 1em Outfit").catch(() => {});
  const pyodide = await python;
  if (!pyodide) return;
  font.then(() => layers.repaint());
  const [low, high] = crypto.getRandomValues(new BigUint64Array(2));
  const entropy = (high << 64n) | low;
  const shell = pyodide.pyimport("game.app.shell").open_shell(storage.readAll(), entropy);
  listenToKeys(loop.post);
  listenToFields(loop.post);
  listenToFiles(loop.post);
  listenToScrubs(loop.post);
  listenToZones(loop.post);
  listenToPointers(element("stage"), loop.post);
  loop.start(shell);
  window.blockyard = { state: () => loop.state() };
  window.blockyardGuard.noteProgress(); // or a very slow start would leave a stall's card up
  document.documentElement.toggleAttribute("data-ready", true);
  keepOffline();
}

start().catch((error) => showCrash(error, "While starting"));
