/**
 * A stray is a call that nobody heard answered, and that may land while the next writer's page is not open. The
 * ledger says how to know each by what it leaves, and what to put back then.
 */

import { MODULE_ID } from "../constants.js";
import { ledger } from "../ledger.js";
import { hashOf } from "./hash.js";
import { keepNotes, overwritten, remedies } from "./late-notes.js";
import { CREATED } from "./late.js";

/** @typedef {import("./late.js").AnyDocument} AnyDocument */
/**
 * @typedef {object} Stray
 * @property {string} uuid
 * @property {number} ruling
 * @property {[path: string, hash: string][] | null} leaves What it sets. Null if it deletes the document.
 * @property {{path: string, value?: unknown}[]} [right] What those paths hold now, where that differs.
 * @property {import("./late-notes.js").Remedy} [remedy] If the document has since been deleted, or made again.
 */

/** The ledger is sent to every browser after every event, so a stray is looked out for only so long. */
const KEPT_FOR_RULINGS = 100;
const MOST_KEPT = 40;
/** By kind of document, what shows who wrote last. A figure can't: somebody may have typed the old one again. */
const SIGNATURE = /** @type {Record<string, string>} */ ({
  Actor: `flags.${MODULE_ID}.applied`,
  Token: `flags.${MODULE_ID}.write`,
  ChatMessage: `flags.${MODULE_ID}.card.write`,
  Drawing: "hidden",
});

/** @type {Stray[]} Those that this tab has yet to find in the ledger. */
let unstored = [];
/** What was last given to be stored. If another module vetoes that, it must not be tried for ever. */
let lastGiven = "";

/** @param {string} uuid */
const documentAt = (uuid) => /** @type {AnyDocument | null} */ (fromUuidSync(uuid));
/** @param {string} uuid */
const kindOf = (uuid) => uuid.split(".").at(-2) ?? "";
/** @type {(document: AnyDocument, path: string) => unknown} */
const valueAt = (document, path) => foundry.utils.getProperty(document._source, path);
/** @param {unknown} value */
const hashOfValue = (value) => hashOf(JSON.stringify(value) ?? "");
/** @type {(document: AnyDocument, path: string) => string} */
const hashAt = (document, path) => hashOfValue(valueAt(document, path));

/**
 * Another try at a call that has just been made would leave the document as it now is.
 * @param {import("./targets.js").Target} target
 * @param {number} ruling
 * @returns {Stray}
 */
export function strayAt([uuid, paths], ruling) {
  const document = documentAt(uuid);
  return { uuid, ruling, leaves: document && paths.map((path) => [path, hashAt(document, path)]) };
}

/** @param {Stray[]} strays */
export function expectStrays(strays) {
  unstored = [...unstored, ...strays].slice(-MOST_KEPT);
}

/**
 * @param {Stray} stray
 * @returns {Stray} With what would have to be put back, if it landed now.
 */
function upToDate({ uuid, ruling, leaves }) {
  const [stray, document, kind] = [{ uuid, ruling, leaves }, documentAt(uuid), kindOf(uuid)];
  if (document && leaves) {
    const changed = leaves.filter(([path, hash]) => hashAt(document, path) !== hash);
    const right = changed.map(([path]) => ({
      path,
      value: foundry.utils.deepClone(valueAt(document, path)),
    }));
    return right.length ? { ...stray, right } : stray;
  }
  if (document)
    return { ...stray, remedy: { kind, parent: document.parent?.uuid, source: document.toObject() } };
  return leaves && CREATED.some((one) => one === kind) ? { ...stray, remedy: {} } : stray;
}

/** The part of the ledger that keeps them. Call it only while no late write waits to be put back. */
export function straysNow() {
  const { strays: stored = [], ruling: reached } = ledger();
  const keyOf = (/** @type {Stray} */ { uuid, leaves }) => JSON.stringify([uuid, leaves]);
  const storedKeys = stored.map(keyOf);
  unstored = unstored.filter((stray) => !storedKeys.includes(keyOf(stray)));
  const kept = [...stored, ...unstored].filter(({ ruling }) => reached - ruling < KEPT_FOR_RULINGS);
  const strays = kept.slice(-MOST_KEPT).map(upToDate);
  lastGiven = JSON.stringify(strays);
  return { strays: strays.length ? strays : undefined };
}

/** Whether somebody has changed by hand what the ledger says to put back. */
export function straysAreStale() {
  const { strays = [] } = ledger();
  return ![JSON.stringify(strays), lastGiven].includes(JSON.stringify(strays.map(upToDate)));
}

/**
 * The paths that hold again what it leaves. One that holds a third value was changed by hand, and stands.
 * @param {Stray} stray
 */
function spoiledBy({ uuid, leaves, right = [] }) {
  const [document, hashes] = [documentAt(uuid), new Map(leaves)];
  if (!document) return [];
  // What this page means to put back may itself be from one that landed before it loaded.
  const noted = overwritten.get(uuid);
  return right.filter(
    ({ path }) =>
      hashOfValue(noted?.has(path) ? noted.get(path) : valueAt(document, path)) === hashes.get(path),
  );
}

/** Notes those that have landed. It is for a new writer, before it reads or writes anything. */
export function noteLandedStrays() {
  const { strays = [] } = ledger();
  for (const { uuid, leaves, remedy } of strays) {
    const hasLanded = Boolean(documentAt(uuid)) === Boolean(leaves);
    if (remedy && hasLanded && !remedies.has(uuid)) remedies.set(uuid, remedy);
  }
  // Of several that have landed on a document, only the last has left its signature.
  for (const [uuid, together] of Map.groupBy(strays, (stray) => stray.uuid)) {
    const right = new Map(together.flatMap(spoiledBy).map(({ path, value }) => [path, value]));
    if (right.has(SIGNATURE[kindOf(uuid)]))
      overwritten.set(uuid, new Map([...(overwritten.get(uuid) ?? []), ...right]));
  }
  keepNotes();
}
