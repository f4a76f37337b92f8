// Every use of Pyodide's private interface for snapshots is here. The build tests it under Node.

import { changedStretches } from "./packing.js";

/** @param {Interpreter["emscripten"]} emscripten */
export function optionsToMake(emscripten) {
  const noteInitialMemory = (/** @type {{ HEAPU8: Bytes }} */ module) =>
    Object.assign(module, { initialMemory: module.HEAPU8.slice() });
  const createPyodideModule = (/** @type {{ preRun: unknown[] }} */ settings) => {
    settings.preRun.unshift(noteInitialMemory);
    return withFewerKeys(emscripten)(settings);
  };
  return { _makeSnapshot: true, createPyodideModule };
}

/** @type {(pyodide: any) => Snapshot} */
export function takeSnapshot(pyodide) {
  const whole = pyodide.makeMemorySnapshot();
  const { HEAPU8, wasmTable, initialMemory } = pyodide._module;
  return {
    header: whole.subarray(0, -HEAPU8.length),
    stretches: changedStretches(whole.subarray(-HEAPU8.length), initialMemory),
    functions: wasmTable.length,
    size: HEAPU8.length,
  };
}

/**
 * Return the options that make `loadPyodide` restore a snapshot. Given the snapshot itself, Pyodide
 * would wait for it before anything else, and need an extra copy in one piece. So it gets an empty
 * one, and we write the memory ourselves.
 * @type {(emscripten: Interpreter["emscripten"], open: () => Promise<Snapshot>) => object}
 */
export function optionsToRestore(emscripten, open) {
  const createPyodideModule = async (/** @type {object} */ settings) => {
    const module = await withFewerKeys(emscripten)(settings);
    const { header, stretches, functions, size } = await open();
    // Memory names functions by their place in this table, which a browser's update can change.
    if (module.wasmTable.length !== functions) throw new Error("The functions have moved");
    if (size > module.HEAPU8.length) module.growMemory(size);
    for (const { at, bytes } of stretches) module.HEAPU8.set(bytes, at);
    const held = module.API.restoreSnapshot(header.slice());
    module.API.restoreSnapshot = () => held;
    return module;
  };
  return { _loadSnapshot: new Uint8Array(), createPyodideModule };
}

/**
 * Pyodide lists the JavaScript objects that it expects Python to hold. Without the event loop and
 * the package loader (tools/overlay), Python holds only the first three.
 * @param {Interpreter["emscripten"]} emscripten
 */
function withFewerKeys(emscripten) {
  return async (/** @type {object} */ settings) => {
    const module = await emscripten.default(settings);
    const { getExpectedKeys } = module.API;
    module.API.getExpectedKeys = () => getExpectedKeys().slice(0, 3);
    return module;
  };
}
