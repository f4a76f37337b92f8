// Joins Python's wasm, which the build splits in two. The core has all that the games use. The
// extras have the rest, such as SQLite and the tables of Unicode's names, and are loaded only if
// Python ever calls into them. web/tools/wasm/split.js explains how.

/** @type {string | Blob} The URL of the extras, or their stored copy. */
let source = "";

/**
 * Instantiate the core, so that it can load the extras by itself.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 * @param {() => Bytes} read Returns the extras.
 */
export async function instantiateCore(module, imports, read) {
  let isLoaded = false;
  const load = () => {
    if (isLoaded) return;
    new WebAssembly.Instance(new WebAssembly.Module(read()), { core: core.exports });
    isLoaded = true;
  };
  const core = await WebAssembly.instantiate(module, { ...imports, extras: { load } });
  return core;
}

/**
 * Note where the extras can be read. A blocking request may bypass the service worker, so the copy
 * that is stored for offline play is looked up in advance.
 * @param {Site} site
 */
export async function locateExtras({ scope, extras }) {
  source ||= scope + extras;
  try {
    source = (await (await caches.match(scope + extras))?.blob()) ?? source;
  } catch {} // there is no Cache Storage here
}

/** Read the extras, and block until they are here, because Python is in the middle of a call. */
export function readExtras() {
  // The warning fails any browser test in which the games come to need the extras.
  console.warn("Python needs code that web/tools/wasm/unused.js lists as unused.");
  const url = typeof source === "string" ? source : URL.createObjectURL(source);
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  // A blocking request can only return text. In this encoding, a character's low byte is the data.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${url}: HTTP ${request.status}`);
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}
