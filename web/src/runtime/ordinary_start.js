// Starts Python the ordinary way, with no snapshot: it downloads and checks the files, then boots.

import { bootAfresh } from "./boot.js";
import { Downloads } from "./download.js";

/** @type {(site: Site, signal: AbortSignal) => Promise<Pyodide>} */
export async function startOrdinarily({ assets, lockFile }, signal) {
  const downloads = new Downloads(Object.values(assets), signal);
  const [wasm, loader, emscripten, ...archives] = await Promise.all([
    downloads.wasm(assets.python),
    downloads.module(assets.pyodide),
    downloads.module(assets.emscripten),
    downloads.archive(assets.stdlib),
    downloads.archive(assets.game),
  ]);
  signal.throwIfAborted();
  window.blockyardGuard.noteProgress();
  return bootAfresh({ loader, emscripten, wasm, lockFile }, archives);
}
