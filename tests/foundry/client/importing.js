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

/** As 1.0's importer does: an Item keeps its id if its `importid` is known, and every attack gets a new one. */
async function rewriteItems(actor, { items, system }) {
  const keptId = ({ _id, system: { importid } }) => {
    if (_id === system.holderItemId) return actor.system.holderItemId;
    return (importid && actor.items.find((item) => item.system.importid === importid)?.id) || _id;
  };
  const ids = new Map(items.map((item) => [item._id, keptId(item)]));
  const fresh = items.map((item) => ({
    ...item,
    _id: ids.get(item._id),
    system: { ...item.system, containedBy: ids.get(item.system.containedBy) ?? null },
  }));
  const isKnown = ({ _id }) => actor.items.has(_id);
  const gone = [...actor.items.keys()].filter((id) => !fresh.some(({ _id }) => _id === id));
  await actor.deleteEmbeddedDocuments("Item", gone);
  await actor.updateEmbeddedDocuments("Item", fresh.filter(isKnown), { recursive: false });
  await actor.createEmbeddedDocuments(
    "Item",
    fresh.filter((item) => !isKnown(item)),
    { keepId: true },
  );
  await actor.update({ "system.hitlocationsV2": globalThis._replace(system.hitlocationsV2) });
}

/** Flags and current HP stay. */
export const reimport = (uuid, source) =>
  (hasDataModels() ? rewriteItems : rewriteLists)(actorOf(uuid), source);
