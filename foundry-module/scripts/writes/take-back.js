/** The writer puts back what late writes have spoiled. */

import { updateOf } from "../foundry/versions.js";
import { ledgerIsOverwritten, nextRuling, storeLedger } from "../ledger.js";
import { report } from "../report.js";
import { storeTableSettings } from "../settings.js";
import { keepNotes, overwritten, remedies } from "./late-notes.js";
import { displace } from "./move.js";
import { expectStrays, strayAt } from "./strays.js";

/** @typedef {import("./late.js").AnyDocument} AnyDocument */
/** @typedef {import("./late-notes.js").Remedy} Remedy */
/** @typedef {{create: (source: object | undefined, options: object) => Promise<unknown>}} Maker */

const MOST_REFUSALS = 3;

/** @type {WeakMap<object, number>} How often each note's remedy has been refused. */
const refusals = new WeakMap();

/**
 * @param {string} uuid
 * @param {Map<string, unknown>} right
 * @param {object} options
 */
async function putBack(uuid, right, options) {
  const document = /** @type {AnyDocument | null} */ (fromUuidSync(uuid));
  const { x, y, ...rest } = Object.fromEntries(right);
  const token = /** @type {TokenDocument.Implementation} */ (fromUuidSync(uuid));
  const moved = token && (x ?? y) !== undefined;
  await Promise.all([
    Object.keys(rest).length && document?.update(updateOf(rest), { ...options }),
    moved &&
      displace(token, { x: Number(x ?? token._source.x), y: Number(y ?? token._source.y) }, (call) =>
        call(options),
      ),
  ]);
  // The last writer may have sent the same.
  if (document) expectStrays([strayAt([uuid, [...right.keys()]], nextRuling())]);
}

/**
 * @param {string} uuid
 * @param {Remedy} remedy
 * @param {object} options
 */
async function carryOut(uuid, { settings, kind, parent, source }, options) {
  if (settings) return storeTableSettings(settings, options);
  const document = /** @type {AnyDocument | null} */ (fromUuidSync(uuid));
  if (!kind) return document?.delete(options);
  const { documentClass } = /** @type {Record<string, {documentClass: Maker}>} */ (Object(CONFIG))[kind];
  const within = parent ? fromUuidSync(parent) : null;
  if (document || (parent && !within)) return undefined;
  return documentClass.create(source, { ...options, parent: within, keepId: true });
}

/**
 * A note stays until Foundry has taken its remedy, or has refused it so often that the GM is told.
 * @template Note
 * @param {Map<string, Note & object>} notes
 * @param {(uuid: string, note: Note, options: object) => Promise<unknown>} work
 * @param {object} options
 */
function workThrough(notes, work, options) {
  return [...notes].map(async ([uuid, note]) => {
    try {
      await work(uuid, note, { ...options });
    } catch (error) {
      refusals.set(note, (refusals.get(note) ?? 0) + 1);
      if (Number(refusals.get(note)) < MOST_REFUSALS) return;
      report(error);
    }
    if (notes.get(uuid) === note) notes.delete(uuid);
    keepNotes();
  });
}

/** @param {object} options */
export async function takeBackLate(options) {
  await Promise.all([
    ...workThrough(overwritten, putBack, options),
    ...workThrough(remedies, carryOut, options),
    ledgerIsOverwritten() && storeLedger({}),
  ]);
}
