// Keeping the screen on, for input that the system does not take for a sign of life.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** A browser that cannot, or will not on a low battery, plays on. @param {boolean} wanted */
export function keepAwake(wanted) {
  lock?.then((held) => held?.release());
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
