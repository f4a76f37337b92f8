// The runtime's files, straight from the offline cache. The service worker has checked them.

import { openCache } from "../../offline/shared.js";

/** @type {(site: Site) => Promise<Interpreter>} */
export async function storedInterpreter(site) {
  const { scope, assets, lockFile } = site;
  const wasm = WebAssembly.compileStreaming(stored(site, assets.python));
  wasm.catch(() => {}); // it is awaited later
  const [loader, emscripten] = await Promise.all([
    import(scope + assets.pyodide.url),
    import(scope + assets.emscripten.url),
  ]);
  return { loader, emscripten, wasm, lockFile };
}

/** The standard library and the wheel. @param {Site} site */
export function storedArchives(site) {
  const read = async (/** @type {Asset} */ asset) =>
    new Uint8Array(await (await stored(site, asset)).arrayBuffer());
  return Promise.all([site.assets.stdlib, site.assets.game].map(read));
}

/** @type {(site: Site, asset: Asset) => Promise<Response>} */
async function stored({ scope }, { url }) {
  const response = await (await openCache(scope)).match(scope + url);
  if (!response) throw new Error(`${url} is not stored`);
  return response;
}
