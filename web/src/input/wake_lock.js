// Keeps the screen on for input that the system does not count as activity, such as a gamepad's.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** A refusal, as on a low battery, is ignored. @param {boolean} wanted */
export function keepAwake(wanted) {
  lock?.then((held) => held?.release());
  lock = wanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}
