// Starts Python from a snapshot of its memory, if this device has made one of this build.

import { boot, tryOut } from "./boot.js";
import { SnapshotCache } from "./snapshot/cache.js";
import { optionsToRestore } from "./snapshot/private_calls.js";
import { storedInterpreter } from "./snapshot/stored_files.js";

const PATIENCE_MS = 8000;
// No timer can run while Python hangs. So a mark is stored during the start, and a later visit
// that finds it knows that the snapshot froze the tab.
const MARK = "blockyard-restoring";
const MARK_OF_A_HANG_MS = 2000; // a younger mark belongs to another tab that is starting too

/**
 * Resolves with null if the ordinary start is needed. A snapshot that fails is thrown away.
 * @type {(site: Site) => Promise<Pyodide | null>}
 */
export async function startFromSnapshot(site) {
  const cache = new SnapshotCache(site.scope);
  const timeout = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await new Promise((resolve, reject) => {
      timeout.onabort = reject;
      restore(site, cache, timeout).then(resolve, reject);
    });
  } catch {
    cache.discard();
    return null;
  } finally {
    removeMark();
  }
}

/** @type {(site: Site, cache: SnapshotCache, timeout: AbortSignal) => Promise<Pyodide | null>} */
async function restore(site, cache, timeout) {
  const stored = await cache.find(site.build);
  if (!stored) return null;
  const markAge = Date.now() - Number(localStorage.getItem(MARK) ?? Date.now());
  if (Math.abs(markAge) > MARK_OF_A_HANG_MS) throw new Error("The last start never ended");
  const reading = [cache.open(stored)];
  reading[0].catch(() => {}); // it is awaited later
  const interpreter = await storedInterpreter(site);
  timeout.throwIfAborted();
  const open = async () => {
    // Pyodide keeps this function for good, so it must let go of the snapshot.
    const snapshot = await reading.splice(0)[0];
    timeout.throwIfAborted();
    localStorage.setItem(MARK, String(Date.now()));
    return snapshot;
  };
  return tryOut(await boot(interpreter, optionsToRestore(interpreter.emscripten, open)));
}

function removeMark() {
  try {
    localStorage.removeItem(MARK);
  } catch {} // storage is forbidden
}
