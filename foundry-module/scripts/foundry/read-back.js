/** Foundry drops what a schema lacks, and other modules may alter an update, all without a word. So we look. */

import { MODULE_ID } from "../constants.js";
import { isOurUpdate } from "./documents.js";
import { updateOf } from "./versions.js";

/** @typedef {import("../writes/late.js").AnyDocument} AnyDocument */
/** @typedef {(document: AnyDocument, changes: object, options: object) => unknown} Listener */

/**
 * As it is stored, before Game Aid or an effect has worked on it.
 * @param {{_source: object}} document
 * @param {string} path
 * @returns {unknown}
 */
export function storedAt(document, path) {
  return foundry.utils.getProperty(document._source, path);
}

/**
 * Each number must be the same. Anything else need only be there, since a schema may tidy it.
 * @param {unknown} stored
 * @param {unknown} wanted Undefined for a deletion.
 * @returns {boolean}
 */
function holds(stored, wanted) {
  if (typeof wanted === "number") return stored !== null && stored !== "" && Number(stored) === wanted;
  if (wanted && typeof wanted === "object")
    return Object.entries(wanted).every(([key, inner]) => holds(Object(stored)[key], inner));
  return (stored === undefined) === (wanted === undefined);
}

/**
 * The first of these paths whose value the data lacks.
 * @param {object} data
 * @param {[path: string, wanted: unknown][]} values
 */
export function firstUntaken(data, values) {
  return values.find(([path, wanted]) => !holds(foundry.utils.getProperty(data, path), wanted))?.[0];
}

/** @param {object} options */
export function writeIn(options) {
  return /** @type {Record<string, Partial<Sunder.WriteTag> | undefined>} */ (options)?.[MODULE_ID]?.write;
}

/**
 * Makes an update, and reads the document at the instant that it lands, so that no later edit is mistaken for it.
 * One that has already lost a figure when it is about to leave this browser is not sent.
 * @param {() => object} find An unlinked token's actor may be made anew after each change.
 * @param {Record<string, unknown>} values By path. Undefined deletes.
 * @param {object} options Those of a write.
 * @param {Record<string, unknown>} [flags] More to set, which is not read back.
 * @returns {Promise<Sunder.Landing>}
 */
export async function updateAndRead(find, values, options, flags = {}) {
  const document = /** @type {AnyDocument} */ (find());
  const all = { ...values, ...flags };
  /** @param {AnyDocument} now */
  const read = (now) =>
    Object.fromEntries(Object.keys(all).map((path) => [path, foundry.utils.deepClone(storedAt(now, path))]));
  // Foundry does not send what is so already, and an edit by hand may then stand in its place.
  const changing = Object.entries(values).filter(([path, value]) => !holds(storedAt(document, path), value));
  /** @param {AnyDocument} now */
  const outcome = (now) => ({ after: read(now), untaken: firstUntaken(now._source, changing) });
  const before = read(document);
  /** @type {Record<string, number>} */
  const edited = {};
  /** @type {Pick<Sunder.Landing, "after" | "untaken"> | undefined} */
  let landed;

  /** @type {Listener} */
  const leaving = ({ uuid }, changes, theirs) => {
    if (landed || uuid !== document.uuid || writeIn(theirs) !== writeIn(options)) return true;
    const untaken = firstUntaken(
      changes,
      changing.filter(([, value]) => value !== undefined),
    );
    if (untaken) landed = { after: before, untaken };
    return !untaken;
  };
  /** @type {Listener} */
  const landing = (now, changes, theirs) => {
    if (landed || now.uuid !== document.uuid) return;
    if (writeIn(theirs) === writeIn(options)) landed = outcome(now);
    if (landed || isOurUpdate(changes)) return;
    for (const path of Object.keys(values)) {
      const figure = Number(foundry.utils.getProperty(changes, path) ?? NaN);
      if (typeof values[path] === "number" && Number.isFinite(figure)) edited[path] = figure;
    }
  };

  const hooks = /** @type {Record<"on" | "off", (hook: string, listener: Listener) => unknown>} */ (
    Object(Hooks)
  );
  const listeners = Object.entries({ preUpdate: leaving, update: landing });
  for (const [moment, listener] of listeners) hooks.on(moment + document.documentName, listener);
  try {
    await document.update(updateOf(all), options);
  } finally {
    for (const [moment, listener] of listeners) hooks.off(moment + document.documentName, listener);
  }
  return { before, edited, ...(landed ?? outcome(/** @type {AnyDocument} */ (find()))) };
}
