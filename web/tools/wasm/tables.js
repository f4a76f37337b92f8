// Finds the unused tables in the wasm's initial memory, and checks that the core cannot read them.

import binaryen from "binaryen";
import { all } from "./modules.js";
import { PLAIN_NUMBERS, UNUSED_TABLES } from "./unused.js";

/** Return the wasm's initial memory, from address 0 to the last byte that is set. */
export function initialMemory(wasm) {
  const segments = Array.from({ length: wasm.getNumDataSegments() }, (_, index) =>
    wasm.getDataSegmentInfo(wasm.getDataSegmentByIndex(index)),
  );
  const memory = Buffer.alloc(segments.at(-1).offset + segments.at(-1).data.byteLength);
  for (const { offset, data } of segments) memory.set(new Uint8Array(data), offset);
  return memory;
}

/** Return the addresses at which each range of unused tables starts and ends. */
export function findUnusedTables(wasm, memory) {
  const exported = new Map(all(wasm, "Export").map(({ name, value }) => [name, value]));
  const find = (landmark, from) => {
    if (Buffer.isBuffer(landmark)) return memory.indexOf(landmark, from);
    if (!exported.has(landmark)) return -1;
    const { init } = binaryen.getGlobalInfo(wasm.getGlobal(exported.get(landmark)));
    return binaryen.getExpressionInfo(init).value;
  };
  let end = 0;
  return UNUSED_TABLES.map(([first, last]) => {
    const start = find(first, 0);
    const isInOrder = start >= end;
    end = find(last, start);
    if (!isInOrder || end <= start) throw new Error(`The wasm has no tables from “${first}”.`);
    return { start, end };
  });
}

/** Make these ranges of `memory` the only data in `wasm`. */
export function keepOnlyData(wasm, memory, ranges) {
  const { initial, max } = wasm.getMemoryInfo();
  const segments = ranges.map(({ start, end }) => ({
    offset: wasm.i32.const(start),
    data: memory.subarray(start, end),
  }));
  wasm.setMemory(initial, max, null, segments, false, false, "0");
}

/** Throw if the code or the globals of `wasm` have an address that is inside one of `tables`. */
export function checkNothingReads(wasm, tables) {
  const mentions = wasm.emitText().matchAll(/(?:i32\.const |offset=)(\d+)/g);
  const addresses = [...new Set(Array.from(mentions, ([, digits]) => Number(digits)))]
    .filter((number) => tables.some(({ start, end }) => start <= number && number < end))
    .filter((number) => !PLAIN_NUMBERS.includes(number));
  if (addresses.length) throw new Error(`The core may read an unused table, at ${addresses}.`);
}
