/** Where a badge belongs on each of Game Aid's sheets. */

import { list } from "../bounds.js";
import { flagsOf } from "../foundry/documents.js";
import { layout } from "./layout.js";
import { equipmentOf, MELEE, rowsAt } from "./rows.js";

/** @param {Actor.Implementation} actor */
export function visibleBadges(actor) {
  const badges = /** @type {Protocol.Badge[]} */ (actor.isOwner ? list(flagsOf(actor).badges, 1000) : []);
  return badges.filter((badge) => Array.isArray(badge?.rows) && (game.user.isGM || !badge.gm_only));
}

/**
 * @param {Actor.Implementation} actor
 * @param {Protocol.Badge} badge
 */
function rowsOf(actor, badge) {
  const gear = equipmentOf(actor);
  const item =
    gear.find(({ row }) => badge.equipment && layout().pieceId(row) === badge.equipment) ??
    gear.find(({ row }) => row.name === badge.name);
  const attacks = rowsAt(actor, MELEE).filter(({ row }) => badge.rows.includes(row.name));
  return [...attacks, ...(item ? [item] : [])];
}

/**
 * The elements that hold the names of the badge's item and of its attacks.
 * @param {HTMLElement} sheet
 * @param {Actor.Implementation} actor
 * @param {Protocol.Badge} badge
 */
export function badgeAnchors(sheet, actor, badge) {
  return new Set(rowsOf(actor, badge).flatMap((row) => layout().nameCells(sheet, actor, row)));
}

/**
 * After the name, and above the row's notes where the anchor holds those too.
 * @param {Element} anchor
 * @param {Element} badge
 */
export function placeBadge(anchor, badge) {
  anchor.insertBefore(badge, anchor.querySelector(":scope > .list_note"));
}
