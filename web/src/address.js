// Reads and changes the address, which is the part of the URL after "#", and the browser's history.

import { carried } from "./input/long_text.js";

/** The address at which a dialog was last opened. @type {string | undefined} */
let dialogAddress;
let address = location.hash;

/**
 * Report the address now, and again whenever it changes.
 * @param {(fragment: string, returning: boolean) => void} opened `returning` is true if the player
 *   has been on this history entry before.
 */
export function listenToAddress(opened) {
  /** @param {boolean} inside Whether the history entry before this one is ours. */
  const report = (inside) => {
    const [returning, whole] = [Boolean(history.state), location.hash.slice(1)];
    const fragment = carried(whole);
    // Python will refuse a cut address. Left in the history, it would slow every later step.
    if (fragment !== whole) history.replaceState({ inside }, "", "#");
    else if (!returning) history.replaceState({ inside }, "");
    opened(fragment, returning);
    // A reload or Forward finds a dialog's entry without its dialog. Left there, Back would
    // seem to do nothing. But a dialog that led to another address is still open on the way back.
    const isOpen = location.hash === dialogAddress && location.hash !== address;
    address = location.hash;
    if (history.state.dialog && !isOpen) history.back();
  };
  addEventListener("popstate", () => report(true));
  report(false);
}

/** @param {string} fragment */
export function go(fragment) {
  location.hash = fragment;
}

/** Give this history entry the address that Python already shows. @param {string} fragment */
export function replace(fragment) {
  history.replaceState(history.state, "", `#${fragment}`);
  address = location.hash;
}

/** A history entry at the same address, for a dialog that Back should close. */
export function push() {
  dialogAddress = location.hash;
  history.pushState({ inside: true, dialog: true }, "");
}

/** Go back in the history, or to the start page if that would leave the site. */
export function back() {
  if (history.state?.inside) history.back();
  else go("");
}
