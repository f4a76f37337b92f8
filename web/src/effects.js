// What Python can ask the browser to do, by name.

import { back, go, push } from "./address.js";
import { download } from "./files.js";
import { activate, focus, nudge } from "./focus.js";
import { announce, tone, vibrate } from "./senses.js";

/**
 * @param {import("./storage.js").Storage} storage
 * @returns {Record<string, (...details: never[]) => void>}
 */
export function createEffects(storage) {
  const store = storage.write.bind(storage);
  return { activate, announce, back, download, focus, go, nudge, push, store, tone, vibrate };
}
