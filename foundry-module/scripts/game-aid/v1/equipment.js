/** Follows Items that are dragged between sheets, or changed on their own. */

import { writeIn } from "../../foundry/read-back.js";
import { guarded } from "../../report.js";
import { inUse } from "../../settings.js";
import { equipmentOf } from "../rows.js";
import { watch } from "../wrapping.js";
import { isPiece, itemsOf, pieceWith } from "./items.js";

const DROP = "_onDropItem";
const IMPORTERS = ["GCS", "GCA"];

/** The prototypes of Game Aid's own sheets for characters. */
function sheets() {
  const registered = Object.values(Object(CONFIG.Actor.sheetClasses).character ?? {});
  const own = registered.filter(({ id }) => id.startsWith("gurps."));
  return /** @type {GameAid.Sheet[]} */ (own.map(({ cls }) => cls.prototype));
}

/** Leaves out a sheet that inherits the method from another. */
function sheetsThatTakeDrops() {
  return sheets().filter((sheet) => Object.hasOwn(sheet, DROP));
}

/** @returns {GameAid.Seam[]} */
export function dropSeams() {
  return [{ name: `ActorSheet.${DROP}`, method: sheetsThatTakeDrops()[0]?.[DROP] }];
}

/**
 * Game Aid's copy of an Item keeps its `importid`, and two with one id would share their wear.
 * @param {GameAid.Item} copy Not yet stored.
 * @param {Actor.Implementation} taker
 */
function tellApart(copy, taker) {
  const { importid } = copy.system;
  if (copy.parent?.uuid === taker.uuid && importid && pieceWith(taker, importid))
    copy.updateSource(Object({ "system.importid": copy.id ?? "" }));
}

/**
 * @param {GameAid.Item} item
 * @param {Actor.Implementation} taker
 * @returns {Sunder.Drag[]} For the Item, and for all that it holds.
 */
function dragsOf(item, taker) {
  const giver = item.actor;
  if (!giver || giver.uuid === taker.uuid) return [];
  const moving = [item, ...item.allContents].map(({ uuid }) => uuid);
  const ends = { giver: (giver.token ?? giver).uuid, taker: (taker.token ?? taker).uuid };
  const rows = equipmentOf(giver).filter(({ row }) => moving.includes(String(row.uuid)));
  return rows.map(({ path }) => ({ ...ends, key: path }));
}

/** @type {GameAid.Layout["watchDrags"]} */
export function watchDrags(dragged) {
  for (const prototype of sheetsThatTakeDrops()) {
    watch(prototype, DROP, ({ actor }, _event, /** @type {GameAid.Item} */ item) => {
      if (!isPiece(item) || !inUse()) return undefined;
      dragsOf(item, actor).forEach(dragged);
      const hook = Hooks.on("preCreateItem", (copy) => void guarded(tellApart)(Object(copy), actor));
      const stop = () => Hooks.off("preCreateItem", hook);
      return (dropping) => Promise.resolve(dropping).then(stop, stop);
    });
  }
}

/**
 * An import deletes all that the last one made, and then makes it again.
 * @param {GameAid.Item} item
 * @param {Actor.Implementation} actor
 */
function isMidImport(item, actor) {
  /** @param {GameAid.Item} one */
  const isImported = (one) => IMPORTERS.includes(one.system.importFrom ?? "");
  return isImported(item) && !itemsOf(actor).some(isImported);
}

/** @type {GameAid.Layout["watchEquipment"]} */
export function watchEquipment(changed) {
  const note = guarded((/** @type {GameAid.Item} */ item, /** @type {object} */ options) => {
    const { actor } = item;
    if (!actor || writeIn(options) || isMidImport(item, actor)) return;
    // The migration leaves every attack in one hidden Item.
    if (isPiece(item) || item.id === Object(actor.system).holderItemId) changed(actor);
  });
  Hooks.on("createItem", (item, options) => note(Object(item), options));
  Hooks.on("updateItem", (item, _changes, options) => note(Object(item), options));
  Hooks.on("deleteItem", (item, options) => note(Object(item), options));
}
