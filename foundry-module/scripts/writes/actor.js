/** Changes to an actor: its statuses, and one update that holds the figures, rows, our flags and the write's own id. */

import { list } from "../bounds.js";
import { CATALOG } from "../catalog.js";
import { actorAt, flagChanges, flagsOf } from "../foundry/documents.js";
import { t } from "../report.js";
import { mustMatchEarlierTry } from "./in-flight.js";
import { keepInMind } from "./late.js";
import { changeItems, rowChanges } from "./rows.js";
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
 */
function figuresAfter(actor, deltas) {
  /** @type {Record<string, number>} */
  const figures = {};
  for (const { path, by, cap } of deltas) {
    const now = figures[path] ?? Number(foundry.utils.getProperty(actor, path));
    if (!Number.isFinite(now)) throw new Error(t("write.notANumber", { name: actor.name, path }));
    figures[path] = by > 0 ? Math.max(now, Math.min(now + by, cap ?? Infinity)) : now + by;
  }
  return figures;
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
  const isOvertaken = list(flagsOf(target(uuid)).applied, Infinity)
    .slice(0, -1)
    .includes(id);
  if (!isOvertaken) await setStatuses(() => target(uuid), statuses, send, id);
}

/**
 * @param {Protocol.ActorWrite} write
 * @param {Sunder.Send} send
 */
export async function writeActor({ id, target: uuid, deltas = [], flags = {}, rows }, send) {
  const applied = () => list(flagsOf(target(uuid)).applied, Infinity);
  if (applied().includes(id)) return;
  const links = await changeItems(() => target(uuid), rows ?? [], send);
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
    await actor.update(changes, options);
  });
  if (!applied().includes(id)) throw new Error(t("write.refusedFor", { name: target(uuid).name }));
}
