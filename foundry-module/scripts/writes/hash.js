/** A short hash that is the same in every browser. */

const LARGE_PRIME = 2n ** 61n - 1n;

/**
 * It has the form of a document's id.
 * @param {string} text
 */
export function hashOf(text) {
  const hash = [...text].reduce(
    (sum, letter) => (sum * 1_000_003n + BigInt(letter.charCodeAt(0))) % LARGE_PRIME,
    1n,
  );
  return hash.toString(36).padStart(16, "0");
}
