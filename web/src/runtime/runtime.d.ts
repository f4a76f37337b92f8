type Pyodide = import("pyodide").PyodideAPI;
type Bytes = Uint8Array<ArrayBuffer>;

interface Asset {
  url: string;
  size: number;
}

interface Site {
  /** The URL of its folder. */
  scope: string;
  /** A hash of its assets. */
  build: string;
  assets: Record<"python" | "pyodide" | "emscripten" | "stdlib" | "game", Asset>;
  /** The URL of the worker that makes snapshots. */
  maker: string;
  lockFile: import("pyodide").Lockfile;
}

/** Pyodide's own files, ready to run. */
interface Interpreter {
  loader: typeof import("pyodide");
  // biome-ignore lint/suspicious/noExplicitAny: Pyodide declares no type for its Emscripten module
  emscripten: { default: any };
  wasm: WebAssembly.Module;
  lockFile: Site["lockFile"];
}

interface Snapshot {
  /** Pyodide's own, which lists the JavaScript objects that Python holds. */
  header: Bytes;
  stretches: { at: number; bytes: Bytes }[];
  /** How many were in the wasm's table. */
  functions: number;
}

/** The name of every module in the wheel. tools/site/bundle.py writes it into the maker. */
declare const GAME_MODULES: string[];
