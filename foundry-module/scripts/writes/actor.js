/** Changes to an actor: its statuses, and one update that holds the figures, rows, our flags and the write's own id. */

import { CATALOG } from "../catalog.js";
import { actorAt, appliedTo, flagChanges, isOurUpdate } from "../foundry/documents.js";
import { t } from "../report.js";
import { mustMatchEarlierTry } from "./in-flight.js";
import { keepInMind } from "./late.js";
import { changeItems, rowChanges, rowPaths } from "./rows.js";
import { setStatuses } from "./statuses.js";

/** @param {string} uuid */
function target(uuid) {
  const actor = actorAt(uuid);
  if (!actor) throw new Error(t("write.gone"));
  return actor;
}

/**
 * @param {Actor.Implementation} actor
 * @param {Protocol.Delta[]} deltas
 * @param {Record<string, number>} [edited] Figures to start from, in place of the actor's.
 */
function figuresAfter(actor, deltas, edited) {
  const figures = { ...edited };
  for (const { path, by, cap } of deltas) {
    const now = figures[path] ?? Number(foundry.utils.getProperty(actor, path));
    if (!Number.isFinite(now)) throw new Error(t("write.notANumber", { name: actor.name, path }));
    figures[path] = by > 0 ? Math.max(now, Math.min(now + by, cap ?? Infinity)) : now + by;
  }
  return figures;
}

/**
 * Foundry has no way to add to a figure, so an update overwrites what somebody types while it is on its way.
 * @param {Actor.Implementation} actor
 * @param {string} write The id that the update stores.
 * @param {string[]} paths
 * @param {Promise<unknown>} update
 * @returns {Promise<Record<string, number>>} What others have set those to, ahead of the update.
 */
async function editsAhead(actor, write, paths, update) {
  /** @type {Record<string, number>} */
  const edited = {};
  const hook = Hooks.on("updateActor", (changed, changes) => {
    if (changed.uuid !== actor.uuid || isOurUpdate(changes) || appliedTo(changed).includes(write)) return;
    for (const path of paths) {
      const figure = Number(foundry.utils.getProperty(changes, path) ?? NaN);
      if (Number.isFinite(figure)) edited[path] = figure;
    }
  });
  await update.finally(() => Hooks.off("updateActor", hook));
  return edited;
}

/**
 * The paths that a finished write's update has set.
 * @param {Actor.Implementation} actor
 * @param {Protocol.ActorWrite} write
 */
export function pathsSet(actor, { deltas = [], flags = {}, rows }) {
  const ours = Object.keys(flagChanges({ ...flags, applied: [] }));
  return [...deltas.map(({ path }) => path), ...rowPaths(actor, rows ?? []), ...ours];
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
 * @param {Protocol.ActorWrite} write
 * @param {Sunder.Send} send
 */
export async function writeActor({ id, target: uuid, deltas = [], flags = {}, rows }, send) {
  const applied = () => appliedTo(target(uuid));
  // If its reply was lost, no hook has told this page of it, and a late write would be judged by older figures.
  if (applied().includes(id)) return keepInMind(target(uuid));
  const links = await changeItems(() => target(uuid), rows ?? [], send);
  /** @type {Record<string, number>} */
  let edited = {};
  // Nothing is awaited from the look at the id to the update. So two tries set the same figures, or the second none.
  await send(async (options) => {
    const actor = target(uuid);
    if (applied().includes(id)) return;
    if (!applied().length) keepInMind(actor);
    const figures = figuresAfter(actor, deltas);
    mustMatchEarlierTry(id, figures);
    const changes = {
      ...rowChanges(actor, rows ?? [], links),
      ...figures,
      ...flagChanges({ ...flags, applied: [...applied(), id].slice(-CATALOG.remembered.writes) }),
    };
    edited = await editsAhead(actor, id, Object.keys(figures), actor.update(changes, options));
  });
  if (!applied().includes(id)) throw new Error(t("write.refusedFor", { name: target(uuid).name }));
  // The update has overwritten those, so the wound is taken from them instead.
  const corrected = figuresAfter(
    target(uuid),
    deltas.filter(({ path }) => path in edited),
    edited,
  );
  if (Object.keys(corrected).length) await send((options) => target(uuid).update(corrected, options));
}
