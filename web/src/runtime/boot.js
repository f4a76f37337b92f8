// Starts Pyodide from files that have already been fetched, in the page or in a worker.

import { instantiateCore, readExtras } from "./extras.js";

// The wheel's modules are in one zip inside it, so that they are compressed as a whole. Python
// imports straight from that zip, which is quicker than unpacking it.
const OPEN_THE_WHEEL = `
import sys, zipimport
with open("/lib/game.zip", "wb") as file:
    file.write(zipimport.zipimporter("/lib/game.whl").get_data("game.zip"))
sys.path.append("/lib/game.zip")
`;
// Pyodide asks for its files by these URLs. No such request leaves the page.
const INDEX_URL = new URL("pyodide/", location.href).href;
const STDLIB_URL = `${INDEX_URL}python_stdlib.zip`;

/**
 * Pyodide has no option for handing it the wasm, and it never settles if instantiating fails.
 * So, until it has the wasm, we replace `fetch` and `instantiateStreaming` with our own.
 * @param {Interpreter} interpreter
 * @param {object} options For `loadPyodide`.
 * @param {Uint8Array<ArrayBuffer> | null} stdlib Null for a snapshot, which has it in memory.
 * @returns {Promise<Pyodide>}
 */
export function boot({ loader, emscripten, wasm, lockFile }, options, stdlib = null) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (url, options) => {
      if (!String(url).startsWith(INDEX_URL)) return fetch(url, options);
      return new Response(String(url) === STDLIB_URL ? stdlib : null);
    };
    WebAssembly.instantiateStreaming = async (_response, imports = {}) => {
      globalThis.fetch = fetch;
      WebAssembly.instantiateStreaming = instantiateStreaming;
      try {
        const module = await wasm;
        const instance = await instantiateCore(module, imports, readExtras);
        return { module, instance };
      } catch (error) {
        reject(error);
        return new Promise(() => {}); // Pyodide would only write to the console
      }
    };
    const ours = { createPyodideModule: emscripten.default, lockFileContents: lockFile };
    loader.loadPyodide({ indexURL: INDEX_URL, ...ours, ...options }).then(resolve, reject);
  });
}

/** Throws unless the app opens. It touches nothing stored. @param {Pyodide} pyodide */
export function tryOut(pyodide) {
  pyodide.pyimport("game.app.shell").open_shell("{}", 0);
  return pyodide;
}

/**
 * Start Python without a snapshot, and make `game` importable.
 * @param {Interpreter} interpreter
 * @param {Uint8Array<ArrayBuffer>[]} archives The standard library and the wheel.
 * @param {object} options For `loadPyodide`.
 */
export async function bootAfresh(interpreter, [stdlib, wheel], options = {}) {
  const pyodide = await boot(interpreter, options, stdlib);
  pyodide.FS.writeFile("/lib/game.whl", wheel);
  pyodide.runPython(OPEN_THE_WHEEL);
  pyodide.pyimport("game"); // so that a damaged wheel is reported as a failed start
  return pyodide;
}
