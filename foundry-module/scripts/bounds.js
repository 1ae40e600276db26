/** Fits values from sheets and from other people's browsers to the protocol's types and limits. */

/**
 * Text cut in the middle of an emoji is not valid JSON to the server, so that is mended too.
 * @param {unknown} value
 */
export function text(value, limit = 1000) {
  return typeof value === "string" ? value.slice(0, limit).toWellFormed() : "";
}

/** @param {unknown} value */
export function optionalText(value) {
  return text(value) || null;
}

/** @param {unknown} value */
export function optionalId(value) {
  return text(value, 200) || null;
}

/**
 * @param {unknown} value
 * @returns {unknown[]}
 */
export function list(value, limit = 100) {
  return Array.isArray(value) ? value.slice(0, limit) : [];
}

/** @param {unknown} value */
export function ids(value) {
  return list(value).flatMap((id) => optionalId(id) ?? []);
}

/** @param {unknown} value */
export function figure(value) {
  return Math.max(-100_000, Math.min(100_000, Math.trunc(Number(value)) || 0));
}

/** @param {unknown} value */
export function json(value) {
  return JSON.stringify(value, (_key, item) => (typeof item === "string" ? item.toWellFormed() : item));
}

/**
 * Leaves out the optional fields that say nothing, since every browser is sent what the world stores.
 * @template {object} Shape
 * @param {Shape} shape
 */
export function withoutBlanks(shape) {
  const said = Object.entries(shape).filter(([, value]) => value !== null && value !== false);
  return /** @type {Shape} */ (Object.fromEntries(said));
}
