// The service worker. It serves one build from the cache, until the player accepts an update.

import { openCache } from "../src/offline/shared.js";
import { SnapshotCache } from "../src/runtime/snapshot/cache.js";
import { Release } from "./release.js";

/**
 * tools/site/worker.py puts these ahead of this script.
 * @typedef {{ blockyardFiles: Record<string, string>, blockyardNotForPlayers: string[] }} Lists
 */

const worker = /** @type {ServiceWorkerGlobalScope & Lists} */ (/** @type {unknown} */ (self));
const { registration } = worker;
for (const path of worker.blockyardNotForPlayers) delete worker.blockyardFiles[path];
const release = new Release(registration.scope, worker.blockyardFiles);

worker.addEventListener("install", (event) =>
  event.waitUntil(retryingIfFull(() => release.install())),
);

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const key = event.request.method === "GET" && release.keyOf(event.request.url);
  if (key) event.respondWith(answer(event.request, key));
});

worker.addEventListener("message", (event) => {
  /** @type {import("../src/offline/shared.js").Order} */
  const order = event.data;
  if (order === "take-over") event.waitUntil(worker.skipWaiting());
  if (order === "check") event.waitUntil(check(event.ports[0]));
});

/**
 * @param {Request} request
 * @param {string} key
 */
async function answer(request, key) {
  // Storage that has gone bad must not take the site down with it.
  const stored = await openCache(registration.scope)
    .then((cache) => cache.match(key))
    .catch(() => undefined);
  return stored ?? fetch(request);
}

/** Fetch any missing file, tidy up, and reply whether all is stored. @param {MessagePort} port */
async function check(port) {
  try {
    await retryingIfFull(() => release.restore());
    if (await isOnlyBuildInUse()) await release.removeOtherBuilds();
    port.postMessage(true);
  } catch {
    port.postMessage(false);
  }
}

/**
 * Call `store`. If storage is full, delete the snapshot and try once more.
 * @param {() => Promise<void>} store
 */
async function retryingIfFull(store) {
  try {
    await store();
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "QuotaExceededError") throw error;
    await new SnapshotCache(registration.scope).discard();
    await store();
  }
}

/** Another tab may be running an older build, and another worker installing a newer one. */
async function isOnlyBuildInUse() {
  const tabs = await worker.clients.matchAll();
  return tabs.length <= 1 && !registration.installing && !registration.waiting;
}
