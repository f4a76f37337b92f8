type Pyodide = import("pyodide").PyodideAPI;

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
  /** By language tag. English has no catalogue. */
  languages: Record<string, { words: Asset; catalogue?: Asset }>;
  /** Every module that the games use. Each comes after those that it imports. */
  modules: string[];
  /** The URL of the part of the wasm that the games do not use. */
  extras: string;
  /** The URL of the worker that makes snapshots. */
  maker: string;
  lockFile: import("pyodide").Lockfile;
}

/** Pyodide's own files, ready to run. */
interface Interpreter {
  loader: typeof import("pyodide");
  // biome-ignore lint/suspicious/noExplicitAny: Pyodide declares no type for its Emscripten module
  emscripten: { default: any };
  /** It may still be compiling while the scripts set themselves up. */
  wasm: WebAssembly.Module | Promise<WebAssembly.Module>;
  lockFile: Site["lockFile"];
}
