// Removes from a wasm file every export that is not listed, and then all code that nothing reaches.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const [wasmFile, namesFile] = process.argv.slice(2);
const names = new Set(readFileSync(namesFile, "utf8").split("\n"));

// These are the features that Pyodide's wasm uses. With more, Binaryen might write instructions that
// older browsers refuse. With fewer, the check below fails.
const FEATURES = [
  ...["MutableGlobals", "NontrappingFPToInt", "SignExt", "BulkMemory", "BulkMemoryOpt"],
  ...["ExceptionHandling", "ReferenceTypes", "Multivalue"],
].reduce((all, name) => all | binaryen.Features[name], 0);

const wasm = binaryen.readBinary(readFileSync(wasmFile));
wasm.setFeatures(FEATURES);
for (let index = wasm.getNumExports() - 1; index >= 0; index--) {
  const { name } = binaryen.getExportInfo(wasm.getExportByIndex(index));
  if (!names.has(name)) wasm.removeExport(name);
}
wasm.runPasses(["remove-unused-module-elements"]);
if (!wasm.validate())
  throw new Error("The wasm uses a feature that is not listed in trim-wasm.js.");
writeFileSync(wasmFile, wasm.emitBinary());
