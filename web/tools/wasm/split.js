// Splits Pyodide's wasm in two: the core, which the games need, and the extras, which they do not.
//
// C code calls a function either directly or through a slot of the function table. The core keeps
// all that it can call directly. In the slot of each other function it has a stub, which has the page
// load the extras and then makes the call. So no function can ever be missing.
//
// Exports that no script names are removed too. They are there for native packages to link against.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { all, dropUnreachable, read, written } from "./modules.js";
import { checkNothingReads, findUnusedTables, initialMemory, keepOnlyData } from "./tables.js";
import { UNUSED_CODE } from "./unused.js";

const SLOTS_OF_A_SMALL_FILE = 20;

const [folder] = process.argv.slice(2);
const stock = readFileSync(join(folder, "stock.wasm"));
const namesInScripts = new Set(readFileSync(join(folder, "names.txt"), "utf8").split("\n"));

try {
  const plan = makePlan(read(stock));
  const extras = makeExtras(read(stock), plan);
  const core = makeCore(read(stock), plan, extras);
  checkNothingReads(core, plan.unusedTables);
  writeFileSync(join(folder, "core.wasm"), written(core));
  writeFileSync(join(folder, "extras.wasm"), written(extras));
} catch (error) {
  // Left uncaught, Node might print megabytes of Binaryen's source above the message.
  console.error(`${error}\nHas Pyodide changed what web/tools/wasm/unused.js lists?`);
  process.exitCode = 1;
}

/** Decide which functions, slots and data go where. */
function makePlan(wasm) {
  const [segment] = all(wasm, "ElementSegment");
  const firstSlot = binaryen.getExpressionInfo(segment.offset).value;
  const slots = segment.data.map((name, index) => ({ name, index: firstSlot + index }));
  const unused = functionsInUnusedCode(wasm);
  for (const name of sharedWithUsedCode(slots, unused)) unused.delete(name);

  const memory = initialMemory(wasm);
  const unusedTables = findUnusedTables(wasm, memory);
  // Tags are the types of exceptions. Binaryen cannot list them, but Pyodide exports them all.
  const tags = all(wasm, "Export")
    .filter(({ kind }) => kind === binaryen.ExternalTag)
    .map(({ value }) => binaryen.getTagInfo(wasm.getTag(value)));
  removeUnnamedExports(wasm);
  const usedSlots = slots.filter(({ name }) => !unused.has(name));
  fillOnly(wasm, usedSlots);
  dropUnreachable(wasm);
  const inCore = new Set(all(wasm, "Function").map(({ name }) => name));
  const movedSlots = slots.filter(({ name }) => !inCore.has(name));
  return { inCore, movedSlots, memory, unusedTables, tags };
}

function functionsInUnusedCode(wasm) {
  const inOrder = all(wasm, "Function").map(({ name }) => name);
  const exported = new Map(all(wasm, "Export").map(({ name, value }) => [name, value]));
  const ranges = UNUSED_CODE.map((landmarks) => {
    const [start, end] = landmarks.map((name) => inOrder.indexOf(exported.get(name)));
    if (start < 0 || end <= start) throw new Error(`The wasm has no range from ${landmarks}.`);
    return inOrder.slice(start, end);
  });
  return new Set(ranges.flat());
}

/**
 * Identical functions are merged, even those of different C files, so one in unused code may serve
 * used code too. A file's slots are side by side, so such a function has a second slot out of place.
 */
function sharedWithUsedCode(slots, unused) {
  const firstSlots = new Map(slots.toReversed().map(({ name, index }) => [name, index]));
  const isOutOfPlace = ({ name, index }, at) => {
    const distance = index - firstSlots.get(name);
    const isAmongUsed = !unused.has(slots[at - 1]?.name) && !unused.has(slots[at + 1]?.name);
    return distance > SLOTS_OF_A_SMALL_FILE || (distance > 0 && isAmongUsed);
  };
  return slots.filter(isOutOfPlace).map(({ name }) => name);
}

/** The extras have no state of their own. They import it from the core, and write into its slots. */
function makeExtras(wasm, { inCore, movedSlots, memory, unusedTables, tags }) {
  for (const { name } of all(wasm, "Export")) wasm.removeExport(name);
  for (const { name, module, params, results } of all(wasm, "Function")) {
    if (!module && !inCore.has(name)) continue;
    wasm.removeFunction(name);
    wasm.addFunctionImport(name, "core", `function ${name}`, params, results);
  }
  for (const { name, module, type, mutable } of all(wasm, "Global")) {
    if (!module && !mutable) continue;
    wasm.removeGlobal(name);
    wasm.addGlobalImport(name, "core", `global ${name}`, type, mutable);
  }
  for (const { name } of all(wasm, "Table")) wasm.addTableImport(name, "core", `table ${name}`);
  for (const { name, params, results } of tags) {
    wasm.removeTag(name);
    wasm.addTagImport(name, "core", `tag ${name}`, params, results);
  }
  keepOnlyData(wasm, memory, unusedTables);
  wasm.addMemoryImport("0", "core", "memory");
  fillOnly(wasm, movedSlots);
  dropUnreachable(wasm);
  return wasm;
}

function makeCore(wasm, { movedSlots, memory, unusedTables, tags }, extras) {
  removeUnnamedExports(wasm);
  for (const kind of ["Function", "Global", "Table"]) {
    for (const { name, module, base } of all(extras, kind)) {
      if (module) wasm[`add${kind}Export`](name, base);
    }
  }
  for (const { name } of tags) wasm.addTagExport(name, `tag ${name}`);
  wasm.addFunctionImport("load_extras", "extras", "load", binaryen.none, binaryen.none);
  const slotOfEach = new Map(movedSlots.map(({ name, index }) => [name, index]));
  for (const [name, index] of slotOfEach) replaceByStub(wasm, name, index);
  const starts = [memory.findIndex(Boolean), ...unusedTables.map(({ end }) => end)];
  const ends = [...unusedTables.map(({ start }) => start), memory.length];
  const usedData = starts.map((start, index) => ({ start, end: ends[index] }));
  keepOnlyData(wasm, memory, usedData);
  dropUnreachable(wasm);
  return wasm;
}

/** Loading the extras puts the real function in the stub's slot, so the stub can then call it. */
function replaceByStub(wasm, name, index) {
  const { params, results } = binaryen.getFunctionInfo(wasm.getFunction(name));
  const args = binaryen.expandType(params).map((type, number) => wasm.local.get(number, type));
  const load = wasm.call("load_extras", [], binaryen.none);
  const call = wasm.call_indirect("0", wasm.i32.const(index), args, params, results);
  wasm.removeFunction(name);
  wasm.addFunction(name, params, results, [], wasm.block(null, [load, call], results));
}

function removeUnnamedExports(wasm) {
  for (const { name } of all(wasm, "Export")) {
    if (!namesInScripts.has(name)) wasm.removeExport(name);
  }
}

/** Make `wasm` fill these slots of the function table, and no others. */
function fillOnly(wasm, slots) {
  for (const { name } of all(wasm, "ElementSegment")) wasm.removeElementSegment(name);
  for (const { name, index } of slots) {
    wasm.addActiveElementSegment("0", `slot ${index}`, [name], wasm.i32.const(index));
  }
}
