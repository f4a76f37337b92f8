// The bridge: it carries events to Python once a frame, and paints what comes back.

import { listenToAddress } from "./address.js";
import { Layers } from "./canvas/layers.js";
import { createEffects } from "./effects.js";
import { listenToFiles } from "./files.js";
import { listenToZones } from "./focus.js";
import { listenToButtons } from "./input/buttons.js";
import { ignoreStraySecondClicks } from "./input/double_clicks.js";
import { listenToFields, listenToScrubs } from "./input/fields.js";
import { listenToGamepads } from "./input/gamepad.js";
import { captureKeys, listenToKeys } from "./input/keys.js";
import { listenToPointers } from "./input/pointers.js";
import { listenToViewport } from "./input/viewport.js";
import { followLanguage, loadFirstLanguage } from "./languages.js";
import { Loop } from "./loop.js";
import { keepOffline } from "./offline/offline.js";
import { Opening } from "./opening/opening.js";
import { dropPictures } from "./opening/pictures.js";
import { Page } from "./page.js";
import { listenToInstalling } from "./protection.js";
import { showCrash } from "./runtime/crash.js";
import { locateExtras } from "./runtime/extras.js";
import { loadPython } from "./runtime/load.js";
import { SITE } from "./runtime/site.js";
import { SnapshotCache } from "./runtime/snapshot/cache.js";
import { keepSnapshot } from "./runtime/snapshot/keeper.js";
import { warmUp } from "./runtime/warm_up.js";
import { forgetSpeech } from "./senses.js";
import { answerClicksAtOnce } from "./sharing.js";
import { keepAudioAlive } from "./sound.js";
import { Storage } from "./storage.js";
import { measureStrip } from "./strip.js";

const FONT = "700 1em Outfit";

// This comes first, so that the downloads are under way while the page is bound and laid out.
const python = loadPython().catch(() => null);
const firstCatalogue = loadFirstLanguage();

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

const page = new Page(document.documentElement);
const layers = new Layers(element("layers"));
const loop = new Loop((frame) => opening.follow(frame));
const opening = new Opening(show, loop);
// When storage is full, the loading pictures and the snapshot are deleted to make room.
const storage = new Storage(loop.post, () => {
  dropPictures();
  new SnapshotCache(SITE.scope).discard();
});
const effects = createEffects(storage, loop.post);

/** @param {Frame} frame */
function show(frame) {
  layers.update(frame);
  if (frame.page) page.update(frame.page);
  if (frame.captured) captureKeys(frame.captured);
  for (const [name, ...details] of frame.effects ?? []) Reflect.apply(effects[name], null, details);
}

// Unlike HTML, a canvas is not redrawn by the browser when its font arrives.
const font = document.fonts.load(FONT).catch(() => {});
if (!document.fonts.check(FONT)) font.then(() => layers.repaint());

// Until Python runs, the start page and a picture already take input, which waits in the queue.
ignoreStraySecondClicks(loop.post);
listenToViewport(loop, () => layers.repaint(), opening.leave);
listenToAddress((fragment, returning) => {
  loop.post("address", { fragment, returning, site: location.origin + location.pathname });
  opening.showStandIn();
});
addEventListener("resize", opening.showStandIn);
listenToKeys(loop.post);
listenToFields(loop.post);
listenToZones(loop.post);
listenToPointers(element("stage"), loop.post);
listenToButtons(loop.post);
answerClicksAtOnce(loop);
listenToGamepads(loop);
listenToInstalling();
keepAudioAlive();
measureStrip(element("strip"));

async function start() {
  const pyodide = await python;
  if (!pyodide) return;
  const { language } = pyodide.pyimport("game.kit.core.messages");
  const speak = (/** @type {import("./languages.js").Catalogue} */ catalogue) =>
    language.use(document.documentElement.lang, pyodide.toPy(catalogue));
  speak(await firstCatalogue);
  followLanguage((catalogue) => {
    speak(catalogue);
    forgetSpeech();
    layers.repaint(); // the fonts may differ
  }, loop.post);
  const [low, high] = crypto.getRandomValues(new BigUint64Array(2));
  const entropy = (high << 64n) | low;
  const shell = pyodide.pyimport("game.app.shell").open_shell(storage.readAll(), entropy);
  listenToFiles(loop.post);
  listenToScrubs(loop.post);
  loop.start(shell);
  window.blockyard = { state: () => loop.state() };
  window.blockyardGuard.noteProgress(); // removes the card for a stall after a slow start
  document.documentElement.toggleAttribute("data-ready", true);
  keepOffline(() => {
    locateExtras(SITE);
    keepSnapshot(SITE);
  });
  warmUp(pyodide, shell, SITE.modules).catch((error) => showCrash(error, "While warming up"));
}

start().catch((error) => showCrash(error, "While starting"));
