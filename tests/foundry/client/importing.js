// How characters come into a world: by Game Aid's migration, or as its importer would write them.

import { actorOf, must, press } from "./hands.js";
import { hasDataModels } from "./layouts.js";
import { seedIds } from "./utils.js";

/** What Game Aid makes of an older actor as it loads. The new ids come from the seed. */
export function migrate(source, seed) {
  seedIds(seed);
  return new Actor.implementation(source).toObject();
}

export function closeMigrationReport() {
  press(must(document.querySelector(".dialog [data-action='ok']"), "report of a migration"));
}

/** As 0.18's importer does: each list is removed and written anew. */
async function rewriteLists(actor, { system }) {
  const lists = ["melee", "ranged", "equipment", "hitlocations", "skills", "ads"];
  const entries = (make) => Object.fromEntries(lists.map(make));
  if (game.release.generation < 14)
    await actor.update(
      entries((list) => [`system.-=${list}`, null]),
      { render: false },
    );
  const whole = (value) => globalThis._replace?.(value) ?? value;
  await actor.update(
    {
      ...entries((list) => [`system.${list}`, whole(system[list] ?? {})]),
      "system.lastImport": String(Date.now()),
    },
    { diff: false },
  );
}

/**
 * As 1.0's importer does: it deletes the Items of the last import, replaces migrated ones whose `importid` it knows,
 * and creates the others. The user has it delete what else the migration left. Attacks stay on one Item here.
 */
async function rewriteItems(actor, { items, system }) {
  const { holderItemId } = actor.system;
  const keptId = ({ _id, type, system: { importid } }) => {
    if (_id === system.holderItemId) return holderItemId;
    const isSame = (item) => item.type === type && item.system.importid === importid;
    return (importid && actor.items.find(isSame)?.id) || _id;
  };
  const ids = new Map(items.map((item) => [item._id, keptId(item)]));
  const fresh = items.map(({ _id, name, type, system: own }, sort) => {
    const importFrom = ids.get(_id) === holderItemId ? "" : "GCS";
    const containedBy = ids.get(own.containedBy) ?? null;
    return { _id: ids.get(_id), name, type, sort, system: { ...own, containedBy, importFrom } };
  });
  // What is in a container is made anew too, so that nothing is left for a moment in one that has gone.
  const stays = ({ id, system }) =>
    !system.importFrom && !system.containedBy && fresh.some(({ _id }) => _id === id);
  const gone = actor.items.filter((item) => !stays(item));
  await actor.update({ "system.hitlocationsV2": globalThis._replace(system.hitlocationsV2) });
  await actor.deleteEmbeddedDocuments(
    "Item",
    gone.map(({ id }) => id),
  );
  const { true: known = [], false: unknown = [] } = Object.groupBy(fresh, ({ _id }) => actor.items.has(_id));
  await actor.updateEmbeddedDocuments("Item", known, { recursive: false });
  await actor.createEmbeddedDocuments("Item", unknown, { keepId: true });
}

/** Flags and current HP stay. */
export const reimport = (uuid, source) =>
  (hasDataModels() ? rewriteItems : rewriteLists)(actorOf(uuid), source);
