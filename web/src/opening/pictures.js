// Frames that Python has drawn for the next visit (game/app/first_picture.py), to show at once.

import { SITE } from "../runtime/site.js";
import { readItem } from "../storage.js";

// Not under the items' prefix: it is no part of the player's data, and can go at any time.
const KEY = "blockyard-pictures";
const MOST_KEPT = 6;

/**
 * @typedef {object} Picture
 * @property {string[]} addresses The run's own comes first.
 * @property {Record<string, string | null>} items A text that each must contain, or null for none.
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
  const fresh = drawn.map((it) => ({ ...it, build: SITE.build, viewport })).filter(stillHolds);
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
function stillHolds({ build, items }) {
  const isSame = Object.entries(items).every(([name, text]) =>
    text === null ? readItem(name) === null : readItem(name)?.includes(text),
  );
  return build === SITE.build && isSame;
}
