// The files of one build, in a cache that it shares with the builds before and after it.
//
// A file's cache key includes a hash of its content. So builds cannot mix, and a file that has not
// changed is stored only once.

import { openCache } from "../src/offline/shared.js";

/** @typedef {{ url: string, key: string, sha256: string }} SiteFile */

export class Release {
  #scope;
  /** @type {Map<string, SiteFile>} */
  #files = new Map();

  /**
   * @param {string} scope
   * @param {Record<string, string>} hashes The SHA-256 of each file, by its path in the site.
   */
  constructor(scope, hashes) {
    this.#scope = scope;
    for (const [path, sha256] of Object.entries(hashes)) {
      const url = this.#plainUrl(path);
      // Browsers keep compiled code only for a file that is stored under its own URL.
      const key = this.#isAsset(url) ? url : `${url}?sha256=${sha256}`;
      this.#files.set(url, { url, key, sha256 });
    }
  }

  /** Resolves only once every file is stored and has the right hash. */
  async install() {
    const cache = await openCache(this.#scope);
    await this.#forEachFile(async (file) => {
      if (await isIntact(await cache.match(file.key), file)) return;
      await cache.put(file.key, await download(file));
    });
  }

  /** Download any file that is missing again. Any script on the origin can empty the cache. */
  async restore() {
    const cache = await openCache(this.#scope);
    await this.#forEachFile(async (file) => {
      if (!(await cache.match(file.key))) await cache.put(file.key, await download(file));
    });
  }

  async removeOtherBuilds() {
    const cache = await openCache(this.#scope);
    const ours = new Set([...this.#files.values()].map((file) => file.key));
    const others = (await cache.keys()).filter((request) => !ours.has(request.url));
    await Promise.all(others.map((request) => cache.delete(request)));
  }

  /**
   * Return the cache key for a URL, if it is the site's. Any asset has one, because an older tab
   * may ask for an older build's.
   * @param {string} address
   */
  keyOf(address) {
    const url = this.#plainUrl(address);
    return this.#isAsset(url) ? url : this.#files.get(url)?.key;
  }

  /**
   * One failure does not stop the others, so that the next attempt has less to fetch.
   * @param {(file: SiteFile) => Promise<void>} action
   */
  async #forEachFile(action) {
    const results = await Promise.allSettled([...this.#files.values()].map(action));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  /** Return the full URL, without a query, fragment or "index.html". @param {string} address */
  #plainUrl(address) {
    const { origin, pathname } = new URL(address, this.#scope);
    return origin + pathname.replace(/\/index\.html$/, "/");
  }

  /** @param {string} url */
  #isAsset(url) {
    return url.startsWith(`${this.#scope}assets/`);
  }
}

/**
 * Fetch a file and check its hash. The HTTP cache is tried first, and then the host.
 * @param {SiteFile} file
 */
async function download(file) {
  // Some hosts serve the page only by its name, and not as its folder.
  const urls = file.url.endsWith("/") ? [file.url, `${file.url}index.html`] : [file.url];
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    for (const url of urls) {
      const response = await fetch(url, { cache }).catch(() => undefined);
      if (!response || !(await isIntact(response.clone(), file))) continue;
      // Browsers refuse to navigate to a response that remembers a redirect.
      return response.redirected ? new Response(response.body, response) : response;
    }
  }
  throw new Error(`${file.url} did not arrive as it was built`);
}

/**
 * @param {Response | undefined} response
 * @param {SiteFile} file
 */
async function isIntact(response, file) {
  if (!response?.ok) return false;
  const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(hash))) === file.sha256;
}
