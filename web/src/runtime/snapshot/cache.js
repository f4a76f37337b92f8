// Keeps the one snapshot in a cache of its own, which may be deleted at any time.

import { checksum, pack, unpack } from "./packing.js";

const WEEK_MS = 7 * 24 * 3600 * 1000;
// Making a snapshot may crash a weak device, or each one made may fail, so the tries are limited.
const MOST_TRIES_A_WEEK = 3;

export class SnapshotCache {
  #scope;
  #key;

  /** @param {string} scope The URL of the site's folder. */
  constructor(scope) {
    this.#scope = scope;
    this.#key = `${scope}snapshot`;
    this.name = `blockyard:${new URL(this.#key).pathname}`;
  }

  /** @param {string} build */
  async find(build) {
    const response = await caches.match(this.#key, { cacheName: this.name });
    return response?.headers.get("build") === build ? response : null;
  }

  /** @param {Response} found */
  async open(found) {
    const packed = await found.arrayBuffer();
    if (checksum(packed) !== found.headers.get("sum")) throw new Error("It is damaged");
    return unpack(packed);
  }

  /** @type {(build: string, snapshot: Snapshot) => Promise<void>} */
  async write(build, snapshot) {
    const packed = await pack(snapshot);
    const response = new Response(packed, { headers: { build, sum: checksum(packed) } });
    await (await caches.open(this.name)).put(this.#key, response);
  }

  async discard() {
    try {
      if (await caches.has(this.name)) await (await caches.open(this.name)).delete(this.#key);
    } catch {} // there is no Cache Storage here
  }

  /**
   * Return whether another try at making a snapshot is allowed this week, and if so count it.
   * @param {string} build
   */
  async mayTry(build) {
    const [cache, key] = [await caches.open(this.name), `${this.#scope}tries`];
    const period = `${build} ${Math.floor(Date.now() / WEEK_MS)}`;
    const noted = (await cache.match(key))?.headers;
    const tries = noted?.get("period") === period ? Number(noted.get("tries")) : 0;
    if (tries >= MOST_TRIES_A_WEEK) return false;
    await cache.put(key, new Response("", { headers: { period, tries: String(tries + 1) } }));
    return true;
  }
}
