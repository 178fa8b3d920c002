// @ts-check
// Each keystroke asks about nearly the same words and lines as the last.

/**
 * Works out each text once. Any further argument must be the same on each call.
 * @template {unknown[]} Rest
 * @template T
 * @param {(text: string, ...rest: Rest) => T} work
 * @returns {(text: string, ...rest: Rest) => T}
 */
export function cached(work) {
  /** @type {Map<string, T>} */
  const known = new Map();
  return (text, ...rest) => {
    const found = known.get(text) ?? work(text, ...rest);
    known.set(text, found);
    return found;
  };
}
