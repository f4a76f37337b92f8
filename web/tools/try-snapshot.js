// Makes a snapshot and starts from it, as the page will, with the runtime's files in a folder.

import { strictEqual } from "node:assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pack, unpack } from "../src/runtime/snapshot/packing.js";
import {
  optionsToMake,
  optionsToRestore,
  takeSnapshot,
} from "../src/runtime/snapshot/private_calls.js";

const [folder] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(join(folder, name)));

try {
  const [{ loadPyodide }, emscripten] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(load),
  );
  const start = (options) => loadPyodide({ indexURL: folder, ...options });
  const first = await start(optionsToMake(emscripten));
  first.runPython("kept = 'from the first start'");
  const packed = await pack(takeSnapshot(first));
  const second = await start(optionsToRestore(emscripten, async () => unpack(packed)));
  strictEqual(second.runPython("kept"), "from the first start");
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified source above the message.
  console.error(`${error}\nHas Pyodide changed what src/runtime/snapshot/private_calls.js uses?`);
  process.exit(1);
}
