// Having a snapshot made, if there is none and there is room to spare.

import { Shelf } from "./shelf.js";

// For the snapshot, an update's offline files and a full localStorage, twice over.
const ROOM_WANTED = 80e6;
const PATIENCE_MS = 120_000;

/** Call it once the offline files are stored: it reads them, and they come first. @param {Site} site */
export async function keepSnapshot(site) {
  const shelf = new Shelf(site.scope);
  try {
    // Of two tabs, the second waits, and then finds the work done.
    await navigator.locks.request(shelf.name, async () => {
      if (await shelf.find(site.build)) return;
      await shelf.discard(); // another build's
      if ((await hasRoom()) && (await shelf.mayTry(site.build))) await runMaker(site);
    });
  } catch {} // the ordinary start will do
}

async function hasRoom() {
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  return quota - usage >= ROOM_WANTED;
}

/** @param {Site} site */
async function runMaker(site) {
  const worker = new Worker(site.maker, { type: "module" });
  await new Promise((resolve) => {
    worker.onmessage = worker.onerror = resolve;
    setTimeout(resolve, PATIENCE_MS);
    worker.postMessage(site);
  });
  worker.terminate();
}
