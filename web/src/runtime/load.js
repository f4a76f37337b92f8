// Starts Python, from a snapshot if there is one. If it cannot, it shows the player why.

import { LoadError } from "./download.js";
import { locateExtras } from "./extras.js";
import { startOrdinarily } from "./ordinary_start.js";
import { SITE } from "./site.js";
import { startFromSnapshot } from "./snapshot_start.js";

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
    guard.noteProgress(); // the arrival of this script is progress
    start(abandon.signal).then(resolve, (error) => {
      if (error instanceof LoadError) guard.fail(error.problem, error.message);
      else guard.fail("start", String(error?.message ?? error));
    });
  });
}

/** @param {AbortSignal} signal */
async function start(signal) {
  locateExtras(SITE);
  // look.js sets `start` if a service worker is in control. A first visit has no snapshot, so it
  // does not spend time looking for one.
  const { dataset } = document.documentElement;
  const restored = dataset.start === "snapshot" && (await startFromSnapshot(SITE));
  if (restored) return restored;
  dataset.start = "ordinary";
  return startOrdinarily(SITE, signal);
}
