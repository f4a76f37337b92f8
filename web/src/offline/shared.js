// What the page and the service worker must agree on.

/**
 * "check" is answered, on the port sent with it, with whether every file is stored.
 * "take-over" makes a waiting worker the active one.
 * @typedef {"check" | "take-over"} Order
 */

/**
 * Open the cache of this copy of the site. Its name has the site's path, because other sites and
 * other copies of this one may share the origin's Cache Storage.
 * @param {string} scope The URL of the site's folder.
 */
export function openCache(scope) {
  return caches.open(`blockyard:${new URL(scope).pathname}`);
}
