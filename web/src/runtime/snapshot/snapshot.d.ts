type Bytes = Uint8Array<ArrayBuffer>;

interface Snapshot {
  /** Pyodide's own header, which lists the JavaScript objects that Python holds. */
  header: Bytes;
  stretches: { at: number; bytes: Bytes }[];
  /** How many functions were in the wasm's table. */
  functions: number;
  /** The bytes of memory in all, which may be more than a new instance has. */
  size: number;
}
