/** What late writes have spoiled is kept in this browser until it is put back, so that a reload does not lose it. */

import { MODULE_ID, STORED_VERSION } from "../constants.js";
import { ledger, ledgerIsOverwritten, recallLedger } from "../ledger.js";
import { guarded } from "../report.js";

/**
 * @typedef {object} Remedy The rules to store again, or a document to create again. With neither, one is deleted.
 * @property {Protocol.Settings} [settings]
 * @property {string} [kind]
 * @property {string} [parent]
 * @property {object} [source]
 */
/**
 * @typedef {object} Notes
 * @property {Sunder.Ledger} [ledger]
 * @property {[string, Remedy][]} remedies
 * @property {{uuid: string, path: string, right: unknown, wrong?: string}[]} overwritten
 */

/** @type {Map<string, object>} Those parts of each document that Sunder has written to, by its UUID. */
export const known = new Map();
/** @type {Map<string, Map<string, unknown>>} By UUID, the right value at each path that is now wrong. */
export const overwritten = new Map();
/** @type {Map<string, Remedy>} By UUID, for what was created or deleted late. */
export const remedies = new Map();

export function anyLate() {
  return overwritten.size > 0 || remedies.size > 0 || ledgerIsOverwritten();
}

const key = () => `${MODULE_ID}.late.${game.world.id}`;

/** Notes hold only for the world as it stood when they were made. */
function moment() {
  const { world, ruling } = game.settings.get(MODULE_ID, "ledger");
  return [STORED_VERSION, world, ruling].join("/");
}

export const keepNotes = guarded(() => {
  if (!anyLate()) return localStorage.removeItem(key());
  /** @type {Notes} */
  const notes = {
    ledger: ledgerIsOverwritten() ? ledger() : undefined,
    remedies: [...remedies],
    overwritten: [...overwritten].flatMap(([uuid, paths]) =>
      [...paths].map(([path, right]) => ({ uuid, path, right, wrong: knownAt(uuid, path) })),
    ),
  };
  return localStorage.setItem(key(), JSON.stringify({ moment: moment(), notes }));
});

/** @type {(uuid: string, path: string) => string | undefined} */
const knownAt = (uuid, path) => JSON.stringify(foundry.utils.getProperty(known.get(uuid) ?? {}, path));

/** Takes up what this page was to put back before it was reloaded, but for what has been changed since. */
export function recallNotes() {
  const kept = JSON.parse(localStorage.getItem(key()) ?? "null");
  /** @type {Notes | undefined} */
  const notes = kept?.moment === moment() ? kept.notes : undefined;
  if (notes?.ledger) recallLedger(notes.ledger);
  for (const [uuid, remedy] of notes?.remedies ?? []) remedies.set(uuid, remedy);
  for (const { uuid, path, right, wrong } of notes?.overwritten ?? []) {
    if (knownAt(uuid, path) === wrong)
      overwritten.set(uuid, (overwritten.get(uuid) ?? new Map()).set(path, right));
  }
}
