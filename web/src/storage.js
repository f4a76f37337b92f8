// localStorage, which is written at once and so survives a killed tab.

// An owner's sites on GitHub Pages share one origin.
const PREFIX = "blockyard:";

/** @typedef {Record<string, string | null>} Batch Null removes an item. */

export class Storage {
  /** What we last saw under each name, to notice when another tab got there first. */
  #seen = /** @type {Map<string, string>} */ (new Map());
  #post;
  #dropCaches;

  /**
   * @param {Post} post
   * @param {() => void} dropCaches Drops all that is kept only for speed.
   */
  constructor(post, dropCaches) {
    this.#post = post;
    this.#dropCaches = dropCaches;
  }

  /** Everything stored, as JSON. From here on, other tabs' changes are reported. */
  readAll() {
    const items = this.#changes();
    const catchUp = () => {
      const items = this.#changes();
      if (Object.keys(items).length) this.#post("stored", { items });
    };
    addEventListener("storage", catchUp);
    addEventListener("pageshow", catchUp);
    // Clearing the site's data in the browser's settings may send no event.
    addEventListener("focus", catchUp);
    return JSON.stringify(items);
  }

  /**
   * Write each batch whole, or not at all; none, if another tab got to any of them first.
   * @param {Batch[]} batches
   * @param {boolean} receipt Whether to report even if all goes well.
   * @param {string[]} expendable The items that may be deleted to make room, in that order.
   */
  write(batches, receipt, expendable) {
    // Looking at any one old item as well shows whether storage has been cleared.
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
    const items = stale ? this.#changes() : {};
    this.#post("stored", { items, unwritten, failed, receipt, deleted });
  }

  /**
   * @param {Batch} batch
   * @param {string[]} expendable
   * @param {string[]} deleted Receives those of them that had to go.
   */
  #writeWhole(batch, expendable, deleted) {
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

  /** Throws if there is nothing left to delete. @param {string | undefined} name */
  #delete(name) {
    // A storage that takes no write at all could never have the item put back.
    if (!name || !trySet(name, this.#lastSeen(name))) throw new Error("No room");
    set(name, null);
    return name;
  }

  /** @param {Batch} batch */
  #replacedBy(batch) {
    return Object.fromEntries(Object.keys(batch).map((name) => [name, this.#lastSeen(name)]));
  }

  /** @param {string} name */
  #lastSeen(name) {
    return this.#seen.get(name) ?? null;
  }

  #changes() {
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
    return []; // forbidden; the first write will say so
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
