// Has a worker make a snapshot, if there is none for this build and there is room to spare.

import { whenOnTheClock } from "../on_the_clock.js";
import { SnapshotCache } from "./cache.js";

// This is twice the bytes of the snapshot, an update's offline files and a full localStorage.
const ROOM_WANTED = 80e6;
const PATIENCE_MS = 120_000;

/**
 * Call it once the offline files are stored. The worker reads them, and they matter more.
 * @param {Site} site
 */
export async function keepSnapshot(site) {
  const cache = new SnapshotCache(site.scope);
  try {
    // Of two tabs, the second waits, and then finds the work done.
    await navigator.locks.request(cache.name, async () => {
      if (await cache.find(site.build)) return;
      await cache.discard(); // any snapshot here belongs to another build
      await whenOnTheClock(false);
      if (!(await hasRoom()) || !(await cache.mayTry(site.build))) return;
      while (!(await runMaker(site))) await whenOnTheClock(false);
    });
  } catch {} // the ordinary start will do
}

/** If the browser does not say, assume room. The snapshot is deleted if storage fills up. */
async function hasRoom() {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= ROOM_WANTED;
}

/**
 * Run the worker, but stop it if timed play begins, because with few cores it would cost frames.
 * @type {(site: Site) => Promise<boolean>} Whether it ran to its end.
 */
async function runMaker(site) {
  const worker = new Worker(site.maker, { type: "module" });
  const hasEnded = await new Promise((resolve) => {
    worker.onmessage = worker.onerror = () => resolve(true);
    setTimeout(resolve, PATIENCE_MS, true);
    whenOnTheClock(true).then(() => resolve(false));
    worker.postMessage(site);
  });
  worker.terminate();
  return hasEnded;
}
