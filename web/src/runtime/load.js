// From an empty page to a running Python, or to a message that says why not.

import { boot } from "./boot.js";
import { Downloads, LoadError } from "./download.js";

/**
 * Resolves with Pyodide, in which `game` can be imported.
 * When it rejects, the player has already been told what to do.
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export function loadPython() {
  const guard = window.blockyardGuard;
  const abandon = new AbortController();
  return new Promise((resolve, reject) => {
    guard.whenFailed(() => {
      abandon.abort();
      reject(new Error("Python did not load"));
    });
    if (abandon.signal.aborted) return;
    guard.noteProgress(); // this script has come
    downloadAndBoot(abandon.signal).then(resolve, (error) => {
      if (error instanceof LoadError) guard.fail(error.problem, error.message);
      else guard.fail("start", String(error?.message ?? error));
    });
  });
}

/** @param {AbortSignal} signal */
async function downloadAndBoot(signal) {
  // tools/site/assembly.py writes this into the page.
  const { assets, lockFile } = JSON.parse(document.getElementById("runtime")?.textContent ?? "");
  const downloads = new Downloads(Object.values(assets), signal);
  const [python, loader, emscripten, stdlib, wheel] = await Promise.all([
    downloads.wasm(assets.python),
    downloads.module(assets.pyodide),
    downloads.module(assets.emscripten),
    downloads.archive(assets.stdlib),
    downloads.archive(assets.game),
  ]);
  signal.throwIfAborted();
  window.blockyardGuard.noteProgress();
  return boot({ loader, emscripten, python, stdlib, wheel, lockFile });
}
