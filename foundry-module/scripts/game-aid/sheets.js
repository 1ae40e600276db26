/** Where a badge belongs on each of Game Aid's sheets. */

import { list } from "../bounds.js";
import { flagsOf } from "../foundry/documents.js";
import { equipmentOf, rowsAt } from "./rows.js";

const MELEE = "system.melee";

/** @param {Actor.Implementation} actor */
export function visibleBadges(actor) {
  const badges = /** @type {Protocol.Badge[]} */ (actor.isOwner ? list(flagsOf(actor).badges, 1000) : []);
  return badges.filter((badge) => Array.isArray(badge?.rows) && (game.user.isGM || !badge.gm_only));
}

/**
 * @param {Actor.Implementation} actor
 * @param {Protocol.Badge} badge
 */
function pathsOf(actor, badge) {
  const gear = equipmentOf(actor);
  const item =
    gear.find(({ row }) => badge.equipment && row.uuid === badge.equipment) ??
    gear.find(({ row }) => row.name === badge.name);
  const attacks = rowsAt(actor, MELEE).filter(({ row }) => badge.rows.includes(row.name));
  return [...attacks, ...(item ? [item] : [])].map(({ path }) => path);
}

/**
 * The first of these that the row has.
 * @param {Element | null} row
 * @param {string[]} selectors
 */
function within(row, ...selectors) {
  return selectors.flatMap((selector) => row?.querySelector(selector) ?? []).slice(0, 1);
}

/**
 * @param {Element} cell One of the elements that carry a row's key.
 * @returns {Element[]} The one that holds the row's name, if this leads to it.
 */
function nameIn(cell) {
  // The Simple sheet's equipment, and any row of the Editor.
  if (cell.matches(".simple_Eqt > .eqtdraggable:not(.list_note), .desc:has(> input)")) return [cell];
  if (cell.matches(".meleedraggable, .eqtdraggable"))
    return within(cell, ".gga-desc-text .tooltip.gga-manual", ".gga-desc-text");
  if (cell.matches(".ms-eqt-row")) return within(cell, ".ms-eqt-name-line", ".ms-eqt-name");
  return within(cell.closest(".ms-attack-row"), ".ms-attack-name");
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

/**
 * The elements that hold the names of the badge's item and of its attacks.
 * @param {HTMLElement} sheet
 * @param {Actor.Implementation} actor
 * @param {Protocol.Badge} badge
 */
export function badgeAnchors(sheet, actor, badge) {
  const anchors = pathsOf(actor, badge).flatMap((path) =>
    [...sheet.querySelectorAll(`[data-key="${CSS.escape(path)}"]`)]
      .flatMap(nameIn)
      .concat(simpleAttack(sheet, actor, path)),
  );
  return new Set(anchors);
}

/**
 * After the name, and above the row's notes where the anchor holds those too.
 * @param {Element} anchor
 * @param {Element} badge
 */
export function placeBadge(anchor, badge) {
  anchor.insertBefore(badge, anchor.querySelector(":scope > .list_note"));
}
