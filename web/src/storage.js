// Writes the game's items to localStorage, and reports failures and other tabs' changes to Python
// (see game/app/storage/store.py). localStorage is written at once, so a killed tab loses nothing.

// All of one owner's sites on GitHub Pages share their storage, so our keys need a prefix.
const PREFIX = "blockyard:";

/** @typedef {Record<string, string | null>} Batch Texts by item name. Null removes an item. */

export class Storage {
  /** The text that this tab last saw under each name. A different text means another tab wrote. */
  #seen = /** @type {Map<string, string>} */ (new Map());
  #post;
  #dropCaches;

  /**
   * @param {Post} post
   * @param {() => void} dropCaches Makes room by deleting what is stored only for speed.
   */
  constructor(post, dropCaches) {
    this.#post = post;
    this.#dropCaches = dropCaches;
  }

  /** Returns every item, as JSON, and starts to report the changes that other tabs make. */
  readAll() {
    const items = this.#takeChanges();
    const catchUp = () => {
      const items = this.#takeChanges();
      if (Object.keys(items).length) this.#post("stored", { items });
    };
    addEventListener("storage", catchUp);
    addEventListener("pageshow", catchUp);
    // Clearing the site's data in the browser's settings may send no event.
    addEventListener("focus", catchUp);
    return JSON.stringify(items);
  }

  /**
   * Writes each batch whole or not at all. If another tab has changed any of the items, nothing is
   * written, and Python is told what changed.
   * @param {Batch[]} batches
   * @param {boolean} receipt Whether to report even if all goes well.
   * @param {string[]} expendable The items that may be deleted to make room, in that order.
   */
  write(batches, receipt, expendable) {
    // One existing item is checked too, which shows whether storage has been cleared.
    const [old = ""] = this.#seen.keys();
    const names = [old, ...batches.flatMap(Object.keys)];
    const stale = names.some((name) => readItem(name) !== this.#lastSeen(name));
    /** @type {string[]} */
    const deleted = [];
    const isRefused = (/** @type {Batch} */ batch) => {
      if (this.#writeWhole(batch, [], deleted)) return false;
      this.#dropCaches();
      return !this.#writeWhole(batch, expendable, deleted);
    };
    const refused = stale ? batches : batches.filter(isRefused);
    const unwritten = refused.map((batch) => this.#replacedBy(batch));
    if (!receipt && !refused.length && !deleted.length) return;
    const failed = !stale && refused.length > 0;
    const items = stale ? this.#takeChanges() : {};
    this.#post("stored", { items, unwritten, failed, receipt, deleted });
  }

  /**
   * Returns whether the batch was written. If it was not, storage is left as it was.
   * @param {Batch} batch
   * @param {string[]} expendable
   * @param {string[]} deleted Receives the names of the items that were deleted to make room.
   */
  #writeWhole(batch, expendable, deleted) {
    // A batch that is itself expendable may only take the room of less valuable items.
    const own = expendable.findIndex((name) => name in batch);
    const spare = (own < 0 ? expendable : expendable.slice(0, own)).filter((name) =>
      this.#seen.has(name),
    );
    /** @type {string[]} */
    const done = [];
    try {
      for (const [name, text] of Object.entries(batch)) {
        while (!trySet(name, text)) done.push(this.#delete(spare.shift()));
        done.push(name);
      }
    } catch {
      for (const name of done.reverse()) set(name, this.#lastSeen(name));
      return false;
    }
    for (const name of done) this.#note(name, batch[name] ?? null);
    deleted.push(...done.filter((name) => !(name in batch)));
    return true;
  }

  /** Deletes an item, or throws if there is none left. @param {string | undefined} name */
  #delete(name) {
    // Rewriting the item first proves that it can be put back if the batch fails after all.
    if (!name || !trySet(name, this.#lastSeen(name))) throw new Error("No room");
    set(name, null);
    return name;
  }

  /** Returns the texts that the batch would overwrite. @param {Batch} batch */
  #replacedBy(batch) {
    return Object.fromEntries(Object.keys(batch).map((name) => [name, this.#lastSeen(name)]));
  }

  /** @param {string} name */
  #lastSeen(name) {
    return this.#seen.get(name) ?? null;
  }

  /** Returns the items that differ from what this tab last saw, and notes them as seen. */
  #takeChanges() {
    /** @type {Batch} */
    const changes = {};
    for (const name of new Set([...this.#seen.keys(), ...storedNames()])) {
      const text = readItem(name);
      if (text !== this.#lastSeen(name)) changes[name] = text;
      this.#note(name, text);
    }
    return changes;
  }

  /** @type {(name: string, text: string | null) => void} */
  #note(name, text) {
    if (text === null) this.#seen.delete(name);
    else this.#seen.set(name, text);
  }
}

export function storedNames() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return []; // storage is forbidden, which the first write will report
  }
}

/** @param {string} name */
export function readItem(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @type {(name: string, text: string | null) => boolean} */
function trySet(name, text) {
  try {
    set(name, text);
    return true;
  } catch {
    return false;
  }
}

/** @type {(name: string, text: string | null) => void} */
function set(name, text) {
  if (text === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, text);
}
