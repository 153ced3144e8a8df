// What the browser has refused to store, and a reload would lose. Both puzzles' apps and boot.js share the list.

/** @type {Set<string>} */
const names = (/** @type {any} */ (globalThis)[Symbol.for("ringfold.unstored")] ??= new Set());

/**
 * @param {string} name
 * @param {boolean} isStored
 * @returns {void}
 */
export function noteWrite(name, isStored) {
  if (isStored) names.delete(name);
  else names.add(name);
}

/** @returns {boolean} */
export function holdsUnstoredWork() {
  return names.size > 0;
}
