// Frames that Python has drawn for the next visit (game/app/first_picture.py), to show at once.

import { SITE } from "../runtime/site.js";
import { readItem, storedNames } from "../storage.js";

// Not under the items' prefix: it is no part of the player's data, and can go at any time.
const KEY = "blockyard-pictures";
const MOST_KEPT = 6;

/**
 * @typedef {object} Picture
 * @property {string[]} addresses The run's own comes first.
 * @property {Record<string, string[] | null>} items Texts that each must contain, or null for none.
 * @property {string[]} watched The other items whose names begin like this must not change.
 * @property {number} checksum Of the watched items.
 * @property {number | null} until Local milliseconds.
 * @property {Frame} frame
 * @property {string} build
 * @property {string} viewport
 */

/**
 * The one for this address, if nothing that it depends on has changed.
 * @type {(address: string, viewport: string, localMs: number) => Picture | null}
 */
export function findPicture(address, viewport, localMs) {
  const picture = readPictures().find((it) => it.addresses.includes(address));
  const isCurrent = picture?.viewport === viewport && localMs < (picture.until ?? Infinity);
  return isCurrent ? picture : null;
}

/**
 * Keep the new ones, and drop all that no longer hold.
 * @type {(drawn: Picture[], viewport: string) => void}
 */
export function keepPictures(drawn, viewport) {
  const fresh = drawn
    .map((picture) => ({ ...picture, build: SITE.build, viewport, checksum: checksumOf(picture) }))
    .filter(stillHolds);
  const taken = fresh.flatMap((it) => it.addresses);
  const others = readPictures().filter((it) => !taken.includes(it.addresses[0]));
  for (const it of others) it.addresses = it.addresses.filter((one) => !taken.includes(one));
  writePictures([...fresh, ...others].slice(0, MOST_KEPT));
}

export function dropPictures() {
  try {
    localStorage.removeItem(KEY);
  } catch {} // forbidden
}

/** @param {Picture[]} pictures */
function writePictures(pictures) {
  try {
    if (pictures.length) localStorage.setItem(KEY, JSON.stringify(pictures));
    else dropPictures();
  } catch {
    dropPictures(); // there is no room
  }
}

/** @returns {Picture[]} */
function readPictures() {
  try {
    return JSON.parse(localStorage[KEY]).filter(stillHolds);
  } catch {
    return []; // absent, damaged or forbidden
  }
}

/** @param {Picture} picture */
function stillHolds(picture) {
  const isSame = Object.entries(picture.items).every(([name, texts]) => {
    const stored = readItem(name);
    return texts ? texts.every((text) => stored?.includes(text)) : stored === null;
  });
  return picture.build === SITE.build && isSame && picture.checksum === checksumOf(picture);
}

/** @param {Picture} picture */
function checksumOf({ items, watched }) {
  const isWatched = (/** @type {string} */ name) =>
    watched.some((start) => name.startsWith(start)) && !(name in items) && !name.includes("#");
  const text = storedNames().filter(isWatched).sort().map(readItem).join();
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (31 * sum + text.charCodeAt(at)) | 0;
  return sum;
}
