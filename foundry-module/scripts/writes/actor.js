/** Changes to an actor: its statuses, and one update that holds the figures, rows, our flags and the write's own id. */

import { CATALOG } from "../catalog.js";
import { actorAt, appliedTo, flagChanges } from "../foundry/documents.js";
import { tellGms } from "../foundry/notices.js";
import { storedAt, updateAndRead } from "../foundry/read-back.js";
import { updateOf } from "../foundry/versions.js";
import { layout } from "../game-aid/layout.js";
import { phrase, t } from "../report.js";
import { figuresAfter, unstoredFigure } from "./figures.js";
import { mustMatchEarlierTry } from "./in-flight.js";
import { keepInMind } from "./late.js";
import { setStatuses } from "./statuses.js";

/** @type {Map<string, Sunder.Landing>} By their ids, the writes that were stored in part, until that is taken back. */
const spoiled = new Map();

/** Only the answer in hand is ever repeated. Of the ids before it, which every browser is sent again, few are kept. */
const EARLIER_IDS = 4;

/** @type {Set<string>} */
let inHand = new Set();

/** @param {Protocol.Write[]} writes Those of the answer that is about to be applied. */
export function takeInHand(writes) {
  inHand = new Set(writes.map(({ id }) => id));
}

/**
 * @param {string[]} applied
 * @param {string} id
 */
function withId(applied, id) {
  const earlier = applied.slice(1 - CATALOG.remembered.writes);
  return [...earlier.filter((one, place) => inHand.has(one) || place >= earlier.length - EARLIER_IDS), id];
}

/** @param {string} uuid */
function target(uuid) {
  const actor = actorAt(uuid);
  if (!actor) throw new Error(t("write.gone"));
  return actor;
}

/**
 * Why none of this write may be made, as when it was worded for another version of Game Aid.
 * @param {Protocol.ActorWrite} write
 */
export function objectionTo({ id, target: uuid, deltas = [], rows }) {
  const actor = actorAt(uuid);
  if (!actor || appliedTo(actor).includes(id)) return undefined;
  const figure = unstoredFigure(actor, deltas);
  if (figure) return t("write.notANumber", { name: actor.name, path: figure });
  const row = rows?.find((change) => !layout().loot.takesRow(change));
  return row && t("write.noSuchList", { name: actor.name, path: row.path });
}

/**
 * The paths that a finished write's update has set.
 * @param {Actor.Implementation} actor
 * @param {Protocol.ActorWrite} write
 */
export function pathsSet(actor, { deltas = [], flags = {}, rows }) {
  const ours = Object.keys(flagChanges({ ...flags, applied: [] }));
  return [...deltas.map(({ path }) => path), ...layout().loot.rowPaths(actor, rows ?? []), ...ours];
}

/**
 * The statuses that this write is about to change, as they are now.
 * @param {Protocol.ActorWrite} write
 */
export function statusesBefore({ target: uuid, statuses = {} }) {
  const changing = Object.entries(statuses).filter(([id, on]) => actorAt(uuid)?.statuses.has(id) === !on);
  return Object.fromEntries(changing.map(([id, on]) => [id, !on]));
}

/**
 * @param {Protocol.ActorWrite} write
 * @param {Sunder.Send} send
 */
export async function writeStatuses({ id, target: uuid, statuses = {} }, send) {
  // The update may have landed without them, so its id says nothing until another write has followed.
  const isOvertaken = appliedTo(target(uuid)).slice(0, -1).includes(id);
  if (!isOvertaken) await setStatuses(() => target(uuid), statuses, send, id);
}

/**
 * The changes that would put back the Items that this write is about to change.
 * @param {Protocol.ActorWrite} write
 */
export function itemsBefore({ target: uuid, rows }) {
  const actor = actorAt(uuid);
  return actor ? layout().loot.reversed(actor, rows ?? []) : [];
}

/**
 * Sees to the rows' Items, and gives what ties each row to its own.
 * @param {Protocol.ActorWrite} write
 * @param {Sunder.Send} send
 */
export async function writeItems({ target: uuid, rows }, send) {
  const links = [];
  // An unlinked token's actor may be made anew after each change.
  for (const change of rows ?? [])
    links.push(await send((options) => layout().loot.changeItem(target(uuid), change, options)));
  return links;
}

/**
 * Takes back an update that was stored without one of its figures, but for what has been changed since.
 * @param {Protocol.ActorWrite} write
 * @param {Sunder.Landing} landing
 * @param {Sunder.Send} send
 */
async function takeBack({ id, target: uuid }, { before, after, edited }, send) {
  await send((options) => {
    const untouched = Object.entries({ ...before, ...edited }).filter(
      ([path]) => JSON.stringify(storedAt(target(uuid), path)) === JSON.stringify(after[path]),
    );
    const applied = appliedTo(target(uuid)).filter((one) => one !== id);
    const values = { ...Object.fromEntries(untouched), ...flagChanges({ applied }) };
    return target(uuid).update(updateOf(values), options);
  });
  if (!appliedTo(target(uuid)).includes(id)) spoiled.delete(id);
}

/**
 * Foundry has no way to add to a figure, so an update overwrites what somebody types while it is on its way.
 * The wound is then taken from that instead. It is on the sheet either way, so this can't fail the write.
 * @param {Protocol.ActorWrite} write
 * @param {Record<string, number>} edited
 * @param {Sunder.Send} send
 */
async function keepEdits({ target: uuid, deltas = [] }, edited, send) {
  const overwritten = deltas.filter(({ path }) => path in edited);
  if (!overwritten.length) return;
  const figures = figuresAfter(target(uuid), overwritten, edited);
  let isKept = false;
  try {
    isKept = !(await send((options) => updateAndRead(() => target(uuid), figures, options))).untaken;
  } finally {
    if (!isKept) tellGms(phrase("write.editLost", { name: target(uuid).name }));
  }
}

/**
 * @param {Protocol.ActorWrite} write
 * @param {Sunder.Send} send
 */
export async function writeActor(write, send) {
  const { id, target: uuid, deltas = [], flags = {}, rows } = write;
  const applied = () => appliedTo(target(uuid));
  // If its reply was lost, no hook has told this page of it, and a late write would be judged by older figures.
  if (applied().includes(id) && !spoiled.has(id)) return keepInMind(target(uuid));
  const links = await writeItems(write, send);
  // Nothing is awaited from the look at the id to the update. So two tries set the same figures, or the second none.
  const landing = await send(async (options) => {
    const actor = target(uuid);
    if (applied().includes(id)) return spoiled.get(id);
    if (!applied().length) keepInMind(actor);
    const figures = figuresAfter(actor, deltas);
    mustMatchEarlierTry(id, figures);
    const values = { ...layout().loot.rowChanges(actor, rows ?? [], links), ...figures };
    const ours = flagChanges({ ...flags, applied: withId(applied(), id) });
    const landed = await updateAndRead(() => target(uuid), values, options, ours);
    if (landed.untaken && applied().includes(id)) spoiled.set(id, landed);
    else spoiled.delete(id);
    return landed;
  });
  const { name } = target(uuid);
  if (landing?.untaken) {
    if (applied().includes(id)) await takeBack(write, landing, send);
    throw new Error(t("write.untaken", { name, path: landing.untaken }));
  }
  if (!applied().includes(id)) throw new Error(t("write.refusedFor", { name }));
  return keepEdits(write, landing?.edited ?? {}, send);
}
