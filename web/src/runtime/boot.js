// Starting Pyodide from files that have already been downloaded.

const WHEEL_PATH = "/lib/game.whl";
// Pyodide asks for its files by these URLs. No such request leaves the page.
const INDEX_URL = new URL("pyodide/", document.baseURI).href;
const STDLIB_URL = `${INDEX_URL}python_stdlib.zip`;

/**
 * @typedef {object} Parts
 * @property {typeof import("pyodide")} loader
 * @property {{ default: any }} emscripten
 * @property {WebAssembly.Module} python
 * @property {Uint8Array<ArrayBuffer>} stdlib
 * @property {Uint8Array<ArrayBuffer>} wheel
 * @property {import("pyodide").Lockfile} lockFile
 */

/**
 * Pyodide has no option for handing it the wasm, and it never settles if instantiating fails.
 * So, for as long as it starts, we answer the two browser functions that it would use.
 * @param {Parts} parts
 * @returns {Promise<import("pyodide").PyodideAPI>}
 */
export async function boot({ loader, emscripten, python, stdlib, wheel, lockFile }) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    const pyodide = await new Promise((resolve, reject) => {
      window.fetch = async (url, options) => {
        if (!String(url).startsWith(INDEX_URL)) return fetch(url, options);
        return new Response(String(url) === STDLIB_URL ? stdlib : null);
      };
      WebAssembly.instantiateStreaming = async (_response, imports) => {
        const instance = WebAssembly.instantiate(python, imports);
        instance.catch(reject);
        return { module: python, instance: await instance };
      };
      loader
        .loadPyodide({
          indexURL: INDEX_URL,
          createPyodideModule: emscripten.default,
          lockFileContents: lockFile,
        })
        .then(resolve, reject);
    });
    // Python imports straight from the zip, which is quicker than unpacking it.
    pyodide.FS.writeFile(WHEEL_PATH, wheel);
    pyodide.pyimport("sys").path.append(WHEEL_PATH);
    pyodide.pyimport("game"); // so that a damaged wheel is reported as a failed start
    return pyodide;
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
