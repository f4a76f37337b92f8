// What Python can ask the browser to do, by name.

import { back, go } from "./address.js";

/**
 * @param {import("./storage.js").Storage} storage
 * @returns {Record<string, (...details: never[]) => void>}
 */
export function createEffects(storage) {
  return { back, go, store: storage.write.bind(storage) };
}
