// From 0.18, with the real migration's losses. An actor is converted on every page as it loads, and saved by the GM's.

import { defenseAt } from "./attacks.js";

const { isNewerVersion, randomID } = foundry.utils;
const VERSION = "1.0.0-alpha";

const isOlder = (version) => Boolean(version) && isNewerVersion(VERSION, version);
const rowsOf = (list) => Object.values(list ?? {});

function byId(sources) {
  return Object.fromEntries(
    sources.map((source) => [randomID(), source]).map(([_id, source]) => [_id, { ...source, _id }]),
  );
}

/** What is in a folded container is never visited. */
function itemsOf(list, type, containedBy = null) {
  return rowsOf(list).flatMap((row) => {
    const _id = randomID();
    const own = {
      containedBy,
      importid: row.uuid,
      importedLevel: Number(row.import) || 0,
      _carried: row.carried,
    };
    return [{ _id, type, name: row.name, system: { ...row, ...own } }, ...itemsOf(row.contains, type, _id)];
  });
}

function attackOf(row, type) {
  const importedLevel = Number(row.import) || 0;
  const attack = {
    ...row,
    type,
    importedLevel,
    damage: [row.damage].flat(),
    flags: { isMigratedItem: true },
  };
  if (type === "rangedAttack") return { ...attack, rateOfFire: row.rof, recoil: row.rcl };
  const offset = (score, bonus = 0) => score.replace(/^\d+/, (old) => old - defenseAt(importedLevel) + bonus);
  return { ...attack, parry: offset(row.parry, Number(row.parrybonus) || 0), block: offset(row.block) };
}

function trackerOf({ value, max, isDamageTracker, isMaximumEnforced, isMinimumEnforced, ...rest }) {
  const limits = { isMaxEnforced: isMaximumEnforced, isMinEnforced: isMinimumEnforced };
  return {
    ...rest,
    ...limits,
    currentValue: value,
    initialValue: String(max),
    isAccumulator: isDamageTracker,
  };
}

function systemOf(old, holderItemId) {
  const pool = (name) => [name, { ...old[name], damage: old[name].max - old[name].value }];
  const attribute = ([name, one]) => [name, { ...one, importedValue: one.import }];
  const location = (row) => ({ ...row, importedDR: row.import, _dr: row.import, rollText: row.roll });
  const encumbrance = rowsOf(old.encumbrance);
  return {
    ...{ ...old, holderItemId, conditions: {}, bodyplan: old.additionalresources?.bodyplan },
    ...Object.fromEntries(["HP", "FP", "QP"].map(pool)),
    attributes: Object.fromEntries(Object.entries(old.attributes).map(attribute)),
    dodge: { value: encumbrance[0]?.dodge },
    profile: { ...old.traits, sizemod: Number(old.traits.sizemod) || 0 },
    hitlocationsV2: byId(rowsOf(old.hitlocations).map(location)),
    additionalresources: {
      ...old.additionalresources,
      tracker: byId(rowsOf(old.additionalresources?.tracker).map(trackerOf)),
      currentEncumbrance: Math.max(
        0,
        encumbrance.findLastIndex(({ current }) => current),
      ),
    },
  };
}

/** The old Items are discarded, and every attack goes to one hidden Item, not to its weapon. */
export function migrateActor(source) {
  if (source.type === "enemy") source.type = "character";
  if (!isOlder(source._stats?.systemVersion) || "profile" in source.system) return source;
  const { ads, skills, spells, equipment, melee, ranged } = source.system;
  const attacks = [
    ...rowsOf(melee).map((row) => attackOf(row, "meleeAttack")),
    ...rowsOf(ranged).map((row) => attackOf(row, "rangedAttack")),
  ];
  const holder = { _id: randomID(), type: "feature", name: "Personal Actions & Modifiers" };
  const items = [
    ...itemsOf(ads, "feature"),
    ...itemsOf(skills, "skill"),
    ...itemsOf(spells, "spell"),
    ...[equipment?.carried, equipment?.other].flatMap((list) => itemsOf(list, "equipment")),
    { ...holder, system: { actions: byId(attacks) } },
  ];
  return { ...source, items, system: systemOf(source.system, holder._id) };
}

/** It does not touch unlinked tokens, and it ends only when the GM closes its report. */
export async function migrateWorld() {
  if (!game.user.isGM || !isOlder(game.settings.get("gurps", "migration-version"))) return;
  const actors = game.actors.map((actor) => actor.toObject());
  await Actor.updateDocuments(actors, { recursive: false });
  game.settings.set("gurps", "migration-version", game.system.version);
  await foundry.applications.api.DialogV2.prompt({ content: `Migrated ${actors.length} actors.` });
}
