// How a user finds things on the sheets of each Game Aid.

import { getProperty } from "./utils.js";

const OLDER = {
  defaultSheet: "gurps.GurpsActorSheet",
  rollable: ".rollable[data-otf]:not(.usage)",
  otfOf: ({ dataset }) => dataset.otf,
  draggable: ".eqtdraggable",
  dropZone: (sheet) => sheet,
  howMany: { field: "#qty", button: "[data-action='ok']" },
  findAttack: (actor, ...what) => GURPS.findAttack(actor.system, ...what),
  deadClicks: [],
  setModifiers: (actor, lines) => actor.update({ "system.conditions.usermods": lines }),

  buyAnew(actor, name) {
    const [key] = Object.entries(actor.system.equipment.carried).find(([, row]) => row.name === name);
    return actor.update({ [`system.equipment.carried.${key}`]: { uuid: "GGAbought", save: true } });
  },

  /** The list and the stored name of the row that holds an element. */
  rowOf(actor, element) {
    const row = element.closest("[data-key], .ms-attack-row, [data-path='system.melee']");
    const key = row.dataset.key ?? row.dataset.path ?? row.querySelector("[data-key]").dataset.key;
    // The Simple sheet's attacks have no key, so they go by the name that they show.
    return {
      list: key.split(".")[1],
      name: getProperty(actor, key)?.name ?? row.firstChild.textContent.trim(),
    };
  },
};

const NEWER = {
  defaultSheet: "gurps.GurpsActorGcsSheet",
  rollable: `${OLDER.rollable}, [data-action="rollOtf"]`,
  otfOf: ({ dataset }) => dataset.otf ?? dataset.value,
  draggable: ".gcs-drag-handle",
  dropZone: (sheet) => sheet.querySelector("[data-table-id='carriedEquipment']"),
  howMany: { field: "[name='quantity']", button: "[data-action='confirm']" },
  /** What does nothing on 1.0's own sheets and links, so that a user must do it by a macro or the chat's mode. */
  deadClicks: ["bare parry", "several rolls", "blind"],
  setModifiers: (actor, lines) => actor.system.holderItem.update({ "system.itemModifiers": lines.join("\n") }),

  findAttack(actor, ...what) {
    const { level, parryLevel, blockLevel } = actor.system.findAttack(...what);
    return { level, parry: parryLevel, block: blockLevel };
  },

  async buyAnew(actor, name) {
    const old = actor.items.getName(name);
    const { type, system } = old.toObject();
    await old.delete();
    await actor.createEmbeddedDocuments("Item", [{ name, type, system: { ...system, importid: "" } }]);
  },

  rowOf(_actor, element) {
    const row = element.closest("[data-uuid], .ms-attack-row, .ms-eqt-row");
    const found = fromUuidSync(row.dataset.uuid ?? row.querySelector("[data-uuid]").dataset.uuid);
    if (found.documentName === "Item") return { list: "equipment", name: found.name };
    return { list: found.type === "meleeAttack" ? "melee" : "ranged", name: found._displayName };
  },
};

/** By what is loaded, since a world may claim any version. */
export const hasDataModels = () => Boolean(CONFIG.Actor.dataModels?.character);

export const layout = () => (hasDataModels() ? NEWER : OLDER);
