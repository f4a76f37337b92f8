// Packs a snapshot for storage: the length of its index, the index as JSON, and then its pieces.
//
// Over half of the memory is stack and heap that were never used, and is left out. Gzip would save
// more, but opening it takes longer than all the rest.

const BLOCK = 2 ** 18;

/** Return the blocks that are not all zeros. New memory is zeros already. @param {Bytes} memory */
export function usedStretches(memory) {
  const stretches = [];
  for (let at = 0; at < memory.length; at += BLOCK) {
    const bytes = memory.subarray(at, at + BLOCK);
    if (bytes.some(Boolean)) stretches.push({ at, bytes });
  }
  return stretches;
}

/** @param {Snapshot} snapshot */
export function pack({ header, stretches, functions }) {
  const places = stretches.map(({ at }) => at);
  const text = JSON.stringify({ functions, headerSize: header.length, places });
  const index = text.padEnd(4 * Math.ceil(text.length / 4)); // the checksum reads whole words
  const pieces = [header, ...stretches.map(({ bytes }) => bytes)];
  return new Blob([Uint32Array.of(index.length), index, ...pieces]).arrayBuffer();
}

/** @type {(packed: ArrayBuffer) => Snapshot} */
export function unpack(packed) {
  let read = 4;
  const next = (/** @type {number} */ size) => {
    read += size;
    return new Uint8Array(packed).subarray(read - size, read);
  };
  const [indexSize] = new Uint32Array(packed, 0, 1);
  /** @type {{ functions: number, headerSize: number, places: number[] }} */
  const { functions, headerSize, places } = JSON.parse(new TextDecoder().decode(next(indexSize)));
  const header = next(headerSize);
  return { functions, header, stretches: places.map((at) => ({ at, bytes: next(BLOCK) })) };
}

/**
 * FNV-1a over words, with a shift so that high bits count too. It is to find damage, not forgery,
 * and takes a third of SHA-256's time.
 * @param {ArrayBuffer} packed
 */
export function checksum(packed) {
  const words = new Int32Array(packed);
  let sum = words.length;
  for (let at = 0; at < words.length; at++) {
    sum = Math.imul(sum ^ words[at], 0x01000193);
    sum ^= sum >>> 15;
  }
  return String(sum);
}
