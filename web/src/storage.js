// localStorage, which is written at once and so survives a killed tab.

// An owner's sites on GitHub Pages share one origin.
const PREFIX = "blockyard:";

export class Storage {
  /** What we last saw under each name, to notice when another tab got there first. */
  #seen = /** @type {Map<string, string | null>} */ (new Map());
  #post;

  /** @param {Post} post */
  constructor(post) {
    this.#post = post;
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
   * Write all of the items, in order, or none. Null removes one.
   * @param {Record<string, string | null>} items
   */
  write(items) {
    const names = Object.keys(items);
    const unwritten = Object.fromEntries(names.map((name) => [name, this.#lastSeen(name)]));
    /** @type {string[]} */
    const done = [];
    try {
      if (names.some((name) => get(name) !== unwritten[name])) {
        this.#post("stored", { items: this.#changes(), unwritten });
        return;
      }
      for (const name of names) {
        set(name, items[name]);
        done.push(name);
      }
      for (const name of done) this.#seen.set(name, items[name]);
    } catch {
      for (const name of done.reverse()) set(name, unwritten[name]);
      this.#post("stored", { items: {}, unwritten, failed: true });
    }
  }

  /** @param {string} name */
  #lastSeen(name) {
    return this.#seen.get(name) ?? null;
  }

  #changes() {
    /** @type {Record<string, string | null>} */
    const changes = {};
    for (const name of new Set([...this.#seen.keys(), ...storedNames()])) {
      const text = get(name);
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
function get(name) {
  return localStorage.getItem(PREFIX + name);
}

/** @type {(name: string, text: string | null) => void} */
function set(name, text) {
  if (text === null) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, text);
}
