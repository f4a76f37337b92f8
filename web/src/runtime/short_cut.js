// The start from a snapshot of Python's memory, if this device has made one of this build.

import { boot } from "./boot.js";
import { optionsToRestore } from "./snapshot/private_calls.js";
import { Shelf } from "./snapshot/shelf.js";
import { storedInterpreter } from "./snapshot/stored_files.js";

const PATIENCE_MS = 5000;
// No timer runs while Python hangs. This mark outlives the tab, and warns the next one.
const MARK = "blockyard-restoring";

/**
 * Resolves with null if the ordinary start must do. A snapshot that fails is thrown away.
 * @type {(site: Site) => Promise<Pyodide | null>}
 */
export async function takeShortCut(site) {
  const shelf = new Shelf(site.scope);
  try {
    return await Promise.race([restore(site, shelf), timeOut()]);
  } catch {
    shelf.discard();
    return null;
  }
}

/** @type {(site: Site, shelf: Shelf) => Promise<Pyodide | null>} */
async function restore(site, shelf) {
  const stored = await shelf.find(site.build);
  if (!stored) return null;
  const [interpreter, snapshot] = await Promise.all([storedInterpreter(site), shelf.open(stored)]);
  try {
    if (localStorage.getItem(MARK)) throw new Error("The last start never ended");
    localStorage.setItem(MARK, "1");
    return await boot(interpreter, optionsToRestore(interpreter.emscripten, snapshot));
  } finally {
    localStorage.removeItem(MARK);
  }
}

/** @returns {Promise<never>} */
function timeOut() {
  return new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
}
