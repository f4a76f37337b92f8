// localStorage, which is written at once and so survives a killed tab.

// An owner's sites on GitHub Pages share one origin.
const PREFIX = "blockyard:";

/** @typedef {Record<string, string | null>} Batch Null removes an item. */

export class Storage {
  /** What we last saw under each name, to notice when another tab got there first. */
  #seen = /** @type {Map<string, string | null>} */ (new Map());
  #post;
  #makeRoom;

  /**
   * @param {Post} post
   * @param {() => void} makeRoom Drops all that is kept only for speed.
   */
  constructor(post, makeRoom) {
    this.#post = post;
    this.#makeRoom = makeRoom;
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
    return JSON.stringify(items);
  }

  /**
   * Write each batch whole, or not at all; none, if another tab got to any of them first.
   * @param {Batch[]} batches
   * @param {boolean} receipt Whether to report even if all goes well.
   */
  write(batches, receipt) {
    const stale = batches
      .flatMap(Object.keys)
      .some((name) => readItem(name) !== this.#lastSeen(name));
    const refused = stale ? batches : batches.filter((batch) => !this.#writeOrMakeRoom(batch));
    const unwritten = refused.map((batch) => this.#replacedBy(batch));
    if (!receipt && !refused.length) return;
    const failed = !stale && refused.length > 0;
    this.#post("stored", { items: stale ? this.#changes() : {}, unwritten, failed, receipt });
  }

  /** @param {Batch} batch */
  #writeOrMakeRoom(batch) {
    if (this.#writeWhole(batch)) return true;
    this.#makeRoom();
    return this.#writeWhole(batch);
  }

  /** @param {Batch} batch */
  #writeWhole(batch) {
    /** @type {string[]} */
    const done = [];
    try {
      for (const [name, text] of Object.entries(batch)) {
        set(name, text);
        done.push(name);
      }
    } catch {
      for (const name of done.reverse()) set(name, this.#lastSeen(name));
      return false;
    }
    for (const name of done) this.#seen.set(name, batch[name]);
    return true;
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
      if (text === null) this.#seen.delete(name);
      else this.#seen.set(name, text);
    }
    return changes;
  }
}

function storedNames() {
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

/** @type {(name: string, text: string | null) => void} */
function set(name, text) {
  if (text === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, text);
}
