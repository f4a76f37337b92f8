// Has the service worker store the site for offline play, and looks for updates.

import { takeDownloads } from "../runtime/download.js";
import { SITE } from "../runtime/site.js";
import { openCache } from "./shared.js";
import { StatusLine } from "./status.js";

/**
 * Call it once the games are ready, so that it does not slow their start.
 * @param {() => void} stored Called when the site is first seen to be whole and up to date.
 */
export function keepOffline(stored) {
  const downloads = takeDownloads();
  const line = new StatusLine();
  line.firstReady.then(stored);

  // Plain http, private windows, blocked storage and a lost connection all end up in the catch.
  // None of them is an error, as the games play all the same.
  const refresh = () => installLatest(downloads, line).catch(() => {});

  refresh();
  addEventListener("online", refresh);
  // An installed app can stay open for weeks without loading a page.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/**
 * @param {Map<string, Response>} downloads
 * @param {StatusLine} line
 */
async function installLatest(downloads, line) {
  const workers = navigator.serviceWorker;
  const known = await workers.getRegistration(SITE.scope);
  // A copy of the site in a folder above this one would match too.
  if (known?.scope === SITE.scope && known.active) {
    downloads.clear();
    line.follow(known);
    await known.update();
  } else {
    await handOver(downloads);
    line.follow(await workers.register("sw.js"));
  }
}

/**
 * Put the page's big downloads into the worker's cache, where it will check their hashes. HTTP
 * caches often drop big files, so the worker would otherwise download them again.
 * @param {Map<string, Response>} downloads
 */
async function handOver(downloads) {
  const cache = await openCache(SITE.scope);
  const stored = [...downloads].map(([url, response]) => cache.put(url, response));
  downloads.clear();
  await Promise.all(stored);
}
