// Maps each effect that Python can ask for (game/kit/ui/effects.py) to the function that does it.

import { back, go, push, replace } from "./address.js";
import { download, fill } from "./files.js";
import { activate, focus, nudge } from "./focus.js";
import { keepAwake } from "./input/wake_lock.js";
import { install, protectStorage } from "./protection.js";
import { announce, mention, vibrate } from "./senses.js";
import { copy, share } from "./sharing.js";
import { sound } from "./sound.js";

/**
 * @param {import("./storage.js").Storage} storage
 * @param {Post} post
 * @returns {Effects}
 */
export function createEffects(storage, post) {
  return {
    activate,
    announce,
    back,
    download,
    fill,
    focus,
    go,
    install,
    mention,
    nudge,
    push,
    replace,
    sound,
    vibrate,
    copy: copy.bind(null, post),
    keep_awake: keepAwake,
    protect_storage: protectStorage.bind(null, post),
    share: share.bind(null, post),
    store: storage.write.bind(storage),
  };
}
