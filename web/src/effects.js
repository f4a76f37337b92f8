// What Python can ask the browser to do, by name.

import { back, go, push } from "./address.js";
import { download } from "./files.js";

/**
 * @param {import("./storage.js").Storage} storage
 * @returns {Record<string, (...details: never[]) => void>}
 */
export function createEffects(storage) {
  return { back, download, go, push, store: storage.write.bind(storage) };
}
