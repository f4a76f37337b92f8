// Reads, lists, prunes and writes a wasm module with Binaryen.

import binaryen from "binaryen";

// These are the features that Pyodide's wasm uses. With more, Binaryen might write instructions that
// older browsers refuse. With fewer, `written` fails.
const FEATURES = [
  ...["MutableGlobals", "NontrappingFPToInt", "SignExt", "BulkMemory", "BulkMemoryOpt"],
  ...["ExceptionHandling", "ReferenceTypes", "Multivalue"],
].reduce((flags, name) => flags | binaryen.Features[name], 0);

export function read(bytes) {
  const wasm = binaryen.readBinary(bytes);
  wasm.setFeatures(FEATURES);
  return wasm;
}

/** Describe each part of one kind, such as each "Function" or each "Export", in order. */
export function all(wasm, kind) {
  return Array.from({ length: wasm[`getNum${kind}s`]() }, (_, index) =>
    binaryen[`get${kind}Info`](wasm[`get${kind}ByIndex`](index)),
  );
}

/** Remove all that cannot be reached from an export or a slot of the function table. */
export function dropUnreachable(wasm) {
  wasm.runPasses(["remove-unused-module-elements"]);
}

export function written(wasm) {
  if (!wasm.validate()) throw new Error("The wasm is not valid with the features in modules.js.");
  return wasm.emitBinary();
}
