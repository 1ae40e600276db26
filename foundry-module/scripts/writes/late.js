/**
 * A call to Foundry can't be withdrawn, and one from a tab that hung or was cut off may land after later rulings.
 * Each GM's browser watches for such a call, and notes what it has overwritten.
 */

import { MODULE_ID } from "../constants.js";
import { flagsOf } from "../foundry/documents.js";
import { ledger, nextRuling } from "../ledger.js";
import { guarded } from "../report.js";
import { tableSettings } from "../settings.js";
import { anyLate, keepNotes, known, overwritten, recallNotes, remedies } from "./late-notes.js";

/**
 * @typedef {object} AnyDocument
 * @property {string} uuid
 * @property {string} documentName
 * @property {{uuid: string} | null} parent
 * @property {object} flags
 * @property {object} _source
 * @property {() => object} toObject
 * @property {(changes: object, options: object) => Promise<unknown>} update
 * @property {(options: object) => Promise<unknown>} delete
 */
/** @typedef {(hook: string, handle: (...args: never[]) => void) => unknown} Listen */

const OUR_FLAGS = `flags.${MODULE_ID}`;
const CARD_LINES = `${OUR_FLAGS}.card.lines`;
/** What a ruling can change, by kind of document. */
const WRITTEN = /** @type {Record<string, string[]>} */ ({
  Actor: ["system", OUR_FLAGS],
  Token: ["x", "y", OUR_FLAGS],
  ChatMessage: ["content", "whisper", OUR_FLAGS],
  Drawing: ["hidden"],
  Item: ["system"],
});
export const CREATED = /** @type {const} */ (["ActiveEffect", "ChatMessage", "Drawing", "Item"]);

/** @type {Set<string>} The writes of the answer in hand that this tab has finished. */
const finishedWrites = new Set();

/** @param {string} write Its id. */
export function noteFinished(write) {
  finishedWrites.add(write);
}

export function forgetFinished() {
  finishedWrites.clear();
}

/** @returns {object} The options of a call that is no part of a ruling, and must land before the next one ends. */
export function untilNextRuling() {
  return { [MODULE_ID]: { ruling: nextRuling() } };
}

/** @param {object} options */
function tagOf(options) {
  return /** @type {Record<string, Partial<Sunder.WriteTag> | undefined>} */ (options)?.[MODULE_ID];
}

/**
 * Until a write is finished, another try at it comes to the same result. Only a GM's word for it is taken.
 * @param {object} options
 * @param {string} userId
 */
function isLate(options, userId) {
  const { ruling = Infinity, write = "" } = tagOf(options) ?? {};
  return Boolean(game.users.get(userId)?.isGM) && (ruling <= ledger().ruling || finishedWrites.has(write));
}

/** @param {AnyDocument} document */
export function keepInMind(document) {
  const parts = WRITTEN[document.documentName].map((path) => [
    path,
    foundry.utils.deepClone(foundry.utils.getProperty(document._source, path)),
  ]);
  known.set(document.uuid, foundry.utils.expandObject(Object.fromEntries(parts)));
}

/** @param {AnyDocument | null | undefined} document */
function note(document) {
  const { applied, moves, placed, card, marker } = flagsOf(document);
  if (document && (applied || moves || placed || card || marker || known.has(document.uuid)))
    keepInMind(document);
}

/**
 * @param {string} kind
 * @param {object} changes
 */
function pathsIn(kind, changes) {
  return Object.keys(foundry.utils.flattenObject(changes))
    .map((path) => path.replace(/[-=]=/g, ""))
    .filter((path) => WRITTEN[kind].some((root) => `${path}.`.startsWith(`${root}.`)));
}

/**
 * @param {object} before
 * @param {string} path
 * @returns {string} The path, or as much of it as leads to the first key that was not there before.
 */
function upToFirstNewKey(before, path) {
  const parents = path.split(".").map((_, last, keys) => keys.slice(0, last + 1).join("."));
  const isNew = (/** @type {string} */ one) => foundry.utils.getProperty(before, one) === undefined;
  return parents.find((one) => one.includes(".") && isNew(one)) ?? path;
}

/** @type {(one: string, other: string) => boolean} Whether either path lies within the other. */
const overlap = (one, other) => `${one}.`.startsWith(`${other}.`) || `${other}.`.startsWith(`${one}.`);

/**
 * @param {AnyDocument} document
 * @param {object} changes
 * @param {boolean} late
 */
function onUpdate(document, changes, late) {
  const before = known.get(document.uuid);
  const right = overwritten.get(document.uuid) ?? new Map();
  for (const changed of before ? pathsIn(document.documentName, changes) : []) {
    const path = upToFirstNewKey(Object(before), changed);
    const [was, is] = [before, document._source].map((data) => foundry.utils.getProperty(Object(data), path));
    // A card's new line harms nothing, and a later write may count on its being there.
    if (was === undefined && path.startsWith(CARD_LINES)) continue;
    if (!late) for (const noted of right.keys()) if (overlap(noted, changed)) right.delete(noted);
    if (late && !right.has(path) && JSON.stringify(was) !== JSON.stringify(is)) right.set(path, was);
  }
  if (right.size) overwritten.set(document.uuid, right);
  else overwritten.delete(document.uuid);
  note(document);
}

/**
 * @param {AnyDocument} document
 * @param {object} options
 * @param {string} userId
 */
function onCreate(document, options, userId) {
  const { uuid, documentName } = document;
  const late = isLate(options, userId);
  remedies.delete(uuid);
  // Foundry may let it take the place of the one that has its id, and what only that one had is then gone too.
  const before = known.get(uuid);
  if (before)
    return onUpdate(
      document,
      foundry.utils.mergeObject(before, document.toObject(), { inplace: false }),
      late,
    );
  if (late) remedies.set(uuid, {});
  return documentName in WRITTEN ? note(document) : undefined;
}

/**
 * @param {AnyDocument} document
 * @param {boolean} late
 */
function onDelete(document, late) {
  const { uuid, parent, documentName: kind } = document;
  const [source, unwanted] = [document.toObject(), remedies.has(uuid)];
  for (const notes of [known, overwritten, remedies]) notes.delete(uuid);
  if (late && !unwanted) remedies.set(uuid, { kind, parent: parent?.uuid, source });
}

/** @param {() => void} changed Called when there may be something to take back, or to store for that. */
export function watchForLateWrites(changed) {
  const hooks = /** @type {{on: Listen}} */ (Hooks);
  /** @type {Listen} */
  const on = (hook, handle) =>
    hooks.on(hook, (...args) => {
      guarded(handle)(...args);
      keepNotes();
      if (anyLate() || ledger().strays) changed();
    });
  for (const kind of Object.keys(WRITTEN)) {
    on(`update${kind}`, (document, changes, options, user) => {
      onUpdate(document, changes, isLate(options, user));
      // An Item bears no flag of ours.
      if (kind === "Item" && tagOf(options)) keepInMind(document);
    });
  }
  for (const kind of CREATED) {
    on(`create${kind}`, onCreate);
    on(`delete${kind}`, (document, options, user) => onDelete(document, isLate(options, user)));
  }
  let settings = tableSettings();
  on("updateSetting", ({ key }, _changes, options, user) => {
    if (key !== `${MODULE_ID}.table`) return;
    remedies.delete(key);
    if (isLate(options, user)) remedies.set(key, { settings });
    else settings = tableSettings();
  });
  on("createSetting", () => (settings = tableSettings()));
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  // Reading an unlinked token's actor builds it, which takes time in a world with many.
  const worn = tokens.filter((token) => !token.actorLink && flagsOf(token._source.delta).applied);
  const drawings = game.scenes.contents.flatMap((scene) => scene.drawings.contents);
  const documents = [
    ...game.actors,
    ...worn.map(({ actor }) => actor),
    ...tokens,
    ...drawings,
    ...game.messages,
  ];
  for (const document of documents) note(/** @type {AnyDocument} */ (document));
  guarded(recallNotes)();
}
