// A worker that starts Python, imports both games, and stores a snapshot of Python's memory.
// No shell is open when it is taken, so nothing of the player's can be in it.

import { boot, bootAfresh, tryOut } from "../boot.js";
import { locateExtras } from "../extras.js";
import { SnapshotCache } from "./cache.js";
import { optionsToMake, optionsToRestore, takeSnapshot } from "./private_calls.js";
import { storedArchives, storedInterpreter } from "./stored_files.js";

const report = () => postMessage("done");
self.onmessage = ({ data: site }) => make(site).then(report, report);

/** @param {Site} site */
async function make(site) {
  await locateExtras(site);
  const interpreter = await storedInterpreter(site);
  const { emscripten } = interpreter;
  const archives = await storedArchives(site);
  const pyodide = await bootAfresh(interpreter, archives, optionsToMake(emscripten));
  for (const name of site.modules) pyodide.pyimport(name).destroy();
  // What is loaded stays for good, so the collector need never look at it again.
  pyodide.runPython("import gc; gc.collect(); gc.freeze()");
  const snapshot = takeSnapshot(pyodide);
  // If this engine cannot restore it, let that come out here and not at the next visit.
  const restoring = optionsToRestore(emscripten, async () => snapshot);
  tryOut(await boot(interpreter, restoring));
  await new SnapshotCache(site.scope).write(site.build, snapshot);
}
