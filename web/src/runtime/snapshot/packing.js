// Packs a snapshot for storage: the length of its index, the index as JSON, and then its pieces.
//
// Most of the memory is just as it is in a new instance, and is left out. Gzip would save more, but
// opening it takes longer than all the rest.

const BLOCK = 2 ** 14;

/**
 * Return the blocks that have changed since the wasm was instantiated.
 * @param {Bytes} memory
 * @param {Bytes} initial The memory then. If it has grown since, the new part was zeros.
 */
export function changedStretches(memory, initial) {
  const stretches = [];
  for (let at = 0; at < memory.length; at += BLOCK) {
    const [bytes, before] = [memory, initial].map((all) => all.subarray(at, at + BLOCK));
    if (bytes.some((byte, index) => byte !== (before[index] ?? 0))) stretches.push({ at, bytes });
  }
  return stretches;
}

/** @param {Snapshot} snapshot */
export function pack({ header, stretches, functions, size }) {
  const places = stretches.map(({ at }) => at);
  const text = JSON.stringify({ functions, size, headerSize: header.length, places });
  const index = text.padEnd(4 * Math.ceil(text.length / 4)); // the checksum reads whole words
  const pieces = [header, ...stretches.map(({ bytes }) => bytes)];
  return new Blob([Uint32Array.of(index.length), index, ...pieces]).arrayBuffer();
}

/** @type {(packed: ArrayBuffer) => Snapshot} */
export function unpack(packed) {
  let read = 4;
  const next = (/** @type {number} */ length) => {
    read += length;
    return new Uint8Array(packed, read - length, length);
  };
  const [indexSize] = new Uint32Array(packed, 0, 1);
  /** @type {{ functions: number, size: number, headerSize: number, places: number[] }} */
  const { functions, size, headerSize, places } = JSON.parse(
    new TextDecoder().decode(next(indexSize)),
  );
  const header = next(headerSize);
  return { functions, size, header, stretches: places.map((at) => ({ at, bytes: next(BLOCK) })) };
}

/**
 * Fletcher's checksum over words: their sum, and the sum of those sums, which notices their order.
 * It is to find damage, not forgery, and every start waits for it.
 * @param {ArrayBuffer} packed
 */
export function checksum(packed) {
  const words = new Int32Array(packed);
  const sums = Int32Array.of(words.length, 0);
  // A browser compiles a function that is called often sooner than it does one long loop.
  for (let at = 0; at < words.length; at += 1024) addUp(words.subarray(at, at + 1024), sums);
  return sums.join();
}

/** @type {(words: Int32Array, sums: Int32Array) => void} */
function addUp(words, sums) {
  let sum = sums[0];
  let sumOfSums = sums[1];
  for (let at = 0; at < words.length; at++) {
    sum = (sum + words[at]) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  sums[0] = sum;
  sums[1] = sumOfSums;
}
