// The start from a snapshot of Python's memory, if this device has made one of this build.

import { boot, tryOut } from "./boot.js";
import { optionsToRestore } from "./snapshot/private_calls.js";
import { Shelf } from "./snapshot/shelf.js";
import { storedInterpreter } from "./snapshot/stored_files.js";

const PATIENCE_MS = 8000;
// No timer runs while Python hangs, so it leaves a mark that outlives the tab.
const MARK = "blockyard-restoring";
const MARK_OF_A_HANG_MS = 2000; // a younger one is of another tab that is starting too

/**
 * Resolves with null if the ordinary start must do. A snapshot that fails is thrown away.
 * @type {(site: Site) => Promise<Pyodide | null>}
 */
export async function takeShortCut(site) {
  const shelf = new Shelf(site.scope);
  const late = AbortSignal.timeout(PATIENCE_MS);
  try {
    return await new Promise((resolve, reject) => {
      late.onabort = reject;
      restore(site, shelf, late).then(resolve, reject);
    });
  } catch {
    shelf.discard();
    return null;
  } finally {
    removeMark();
  }
}

/** @type {(site: Site, shelf: Shelf, late: AbortSignal) => Promise<Pyodide | null>} */
async function restore(site, shelf, late) {
  const stored = await shelf.find(site.build);
  if (!stored) return null;
  const markAge = Date.now() - Number(localStorage.getItem(MARK) ?? Date.now());
  if (Math.abs(markAge) > MARK_OF_A_HANG_MS) throw new Error("The last start never ended");
  const reading = [shelf.open(stored)];
  reading[0].catch(() => {}); // it is awaited later
  const interpreter = await storedInterpreter(site);
  late.throwIfAborted();
  const open = async () => {
    // Pyodide keeps this function for good, so it must let go of the snapshot.
    const snapshot = await reading.splice(0)[0];
    late.throwIfAborted();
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
