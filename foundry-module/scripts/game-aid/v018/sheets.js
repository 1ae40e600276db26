/** Where a row's name is on each of Game Aid 0.18's sheets. */

import { firstOf } from "../../ui/element.js";
import { MELEE } from "../rows.js";

/**
 * @param {Element} cell One of the elements that carry a row's key.
 * @returns {Element[]} The one that holds the row's name, if this leads to it.
 */
function nameIn(cell) {
  // The Simple sheet's equipment, and any row of the Editor.
  if (cell.matches(".simple_Eqt > .eqtdraggable:not(.list_note), .desc:has(> input)")) return [cell];
  if (cell.matches(".meleedraggable, .eqtdraggable"))
    return firstOf(cell, ".gga-desc-text .tooltip.gga-manual", ".gga-desc-text");
  if (cell.matches(".ms-eqt-row")) return firstOf(cell, ".ms-eqt-name-line", ".ms-eqt-name");
  return firstOf(cell.closest(".ms-attack-row"), ".ms-attack-name");
}

/**
 * The Simple sheet gives its attacks no keys, but draws the outermost ones in their stored order.
 * @param {HTMLElement} sheet
 * @param {Actor.Implementation} actor
 * @param {string} path
 */
function simpleAttack(sheet, actor, path) {
  const keys = Object.keys(foundry.utils.getProperty(actor, MELEE) ?? {});
  const cells = sheet.querySelectorAll(`.simple_Attacks > [data-path="${MELEE}"]`);
  return cells[keys.findIndex((key) => `${MELEE}.${key}` === path)] ?? [];
}

/** @type {GameAid.Layout["nameCells"]} */
export function nameCells(sheet, actor, { path }) {
  return [...sheet.querySelectorAll(`[data-key="${CSS.escape(path)}"]`)]
    .flatMap(nameIn)
    .concat(simpleAttack(sheet, actor, path));
}
