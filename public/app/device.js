// What only some devices can do. Where one can't, nothing happens.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** @param {boolean} awake */
export function keepAwake(awake) {
  wakeLock?.then((lock) => lock?.release());
  // A device that is saving power refuses.
  wakeLock = awake ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

/** @param {number} ms */
export function vibrate(ms) {
  navigator.vibrate?.(ms);
}
