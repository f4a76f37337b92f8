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
      await whenOnTheClock(false);
      if (!(await hasRoom()) || !(await shelf.mayTry(site.build))) return;
      while (!(await runMaker(site))) await whenOnTheClock(false);
    });
  } catch {} // the ordinary start will do
}

/** Where the browser does not say, we try: a refused save or offline file takes the room back. */
async function hasRoom() {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  return quota - usage >= ROOM_WANTED;
}

/**
 * On a device with few cores even a worker costs frames, so it gives way to timed play.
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

/** @type {(wanted: boolean) => Promise<void>} */
function whenOnTheClock(wanted) {
  const root = document.documentElement;
  return new Promise((resolve) => {
    const look = () => {
      if (root.hasAttribute("data-on-the-clock") !== wanted) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(root, { attributes: true });
    look();
  });
}
