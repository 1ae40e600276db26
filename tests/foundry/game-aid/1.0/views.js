// The rows of 0.18, made anew at each reading, with what the real views get wrong.

import { printed } from "./statistics.js";

export const keyed = (rows, digits = 5) =>
  Object.fromEntries(rows.map((row, place) => [String(place).padStart(digits, "0"), row]));

const pick = (source, names) => Object.fromEntries(names.split(" ").map((name) => [name, source[name]]));

/** `uuid` is Foundry's, so it differs on each unlinked token. */
function itemRow(item, view) {
  const { children, open, notes, vttNotes, pageref, containedBy } = item.system;
  const inside = keyed(children.map(view));
  return {
    ...{
      name: item.name,
      originalName: item.name,
      uuid: item.uuid,
      itemid: item.id,
      parentuuid: containedBy,
    },
    ...{ notes: [notes, vttNotes].filter(Boolean).join("<br>"), pageref },
    ...{ contains: open ? inside : {}, collapsed: open ? {} : inside },
  };
}

export const equipmentRow = (item) => ({
  ...itemRow(item, equipmentRow),
  ...pick(item.system, "count weight cost uses maxuses location techlevel legalityclass carried equipped"),
  categories: [...item.system.categories].join(", "),
  equipmentV2: item,
});

/** A migrated trait has its level in its name already, and gets it again. */
export const traitRow = (item) => ({
  ...itemRow(item, traitRow),
  ...pick(item.system, "level points cr disabled"),
  name: item.system.level ? `${item.name} ${item.system.level}` : item.name,
  traitV2: item,
});

export function skillRow(item) {
  const { importedLevel: level, specialization, points } = item.system;
  const name = specialization ? `${item.name} (${specialization})` : item.name;
  return { ...itemRow(item, skillRow), name, level, import: level, points, skillV2: item };
}

/** Linked damages are joined by a mere space. */
const attackRow = (attack) => ({
  ...pick(attack, "uuid mode level notes st"),
  ...{ name: attack._displayName, originalName: attack.name, import: attack.importedLevel },
  ...{ damage: [...attack.damage].join(" "), contains: [], pageref: "" },
});

export const meleeRow = (attack) => ({
  ...attackRow(attack),
  ...{ parry: attack.parryText, block: attack.blockText, reach: printed(attack, "reach"), weight: "" },
  baseParryPenalty: attack.baseParryPenalty,
  meleeV2: attack,
});

export const rangedRow = (attack) => ({
  ...attackRow(attack),
  ...Object.fromEntries(["acc", "range", "shots", "bulk"].map((name) => [name, printed(attack, name)])),
  ...{ rof: printed(attack, "rateOfFire"), rcl: printed(attack, "recoil") },
  rangedV2: attack,
});

/** It never names the armor. */
export const locationRow = (location) => ({
  ...pick(location, "where penalty split drMod drItem drCap"),
  ...{ dr: location._dr, import: location.importedDR, roll: location.rollText, equipment: "" },
  role: location.role ?? "",
});
