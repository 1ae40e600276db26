/** Changes to an actor: statuses, then one update that holds the figures, rows, our flags and the write's own id. */

import { list } from "../bounds.js";
import { CATALOG } from "../catalog.js";
import { actorAt, flagChanges, flagsOf } from "../foundry/documents.js";
import { t } from "../report.js";
import { registerStatuses } from "../ui/statuses.js";
import { rowChanges } from "./rows.js";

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
 * @param {string} uuid
 * @param {string} status
 * @param {boolean} active
 */
async function setStatus(uuid, status, active) {
  if (target(uuid).statuses.has(status) === active) return;
  registerStatuses();
  // Foundry takes a disabled effect for the status itself, and on 14 an expired one, as Game Aid's shock becomes.
  if (active && target(uuid).effects.some((effect) => effect.statuses.has(status)))
    await target(uuid).toggleStatusEffect(status, { active: false });
  await target(uuid).toggleStatusEffect(status, { active });
}

/** @param {Protocol.ActorWrite} write */
export async function writeActor({ id, target: uuid, deltas = [], flags = {}, statuses = {}, rows }) {
  const applied = () => list(flagsOf(target(uuid)).applied, Infinity);
  const refused = () => new Error(t("write.refusedFor", { name: target(uuid).name }));
  if (applied().includes(id)) return;
  for (const [status, active] of Object.entries(statuses)) {
    await setStatus(uuid, status, active);
    // One that stays on may come from an effect that is not ours to remove.
    if (active && !target(uuid).statuses.has(status)) throw refused();
  }
  const changedRows = await rowChanges(() => target(uuid), rows ?? []);
  await target(uuid).update({
    ...changedRows,
    ...figuresAfter(target(uuid), deltas),
    ...flagChanges({ ...flags, applied: [...applied(), id].slice(-CATALOG.remembered.writes) }),
  });
  if (!applied().includes(id)) throw refused();
}
