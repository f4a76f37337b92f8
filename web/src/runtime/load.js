// From an empty page to a running Python, or to a message that says why not.

import { LoadError } from "./download.js";
import { startOrdinarily } from "./ordinary_start.js";
import { takeShortCut } from "./short_cut.js";
import { SITE } from "./site.js";

/**
 * Resolves with Pyodide, in which `game` can be imported.
 * When it rejects, the player has already been told what to do.
 * @returns {Promise<Pyodide>}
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
    start(abandon.signal).then(resolve, (error) => {
      if (error instanceof LoadError) guard.fail(error.problem, error.message);
      else guard.fail("start", String(error?.message ?? error));
    });
  });
}

/** @param {AbortSignal} signal */
async function start(signal) {
  // look.js has chosen: a first visit has no snapshot, and does not wait even to look for one.
  const { dataset } = document.documentElement;
  const restored = dataset.start === "snapshot" && (await takeShortCut(SITE));
  if (restored) return restored;
  dataset.start = "ordinary";
  return startOrdinarily(SITE, signal);
}
