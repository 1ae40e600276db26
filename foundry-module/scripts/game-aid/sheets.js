/** Where a badge belongs on Game Aid's classic and modern sheets. */

import { list } from "../bounds.js";
import { flagsOf } from "../foundry/documents.js";
import { equipmentOf, rowsAt } from "./rows.js";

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
  const attacks = rowsAt(actor, "system.melee").filter(({ row }) => badge.rows.includes(row.name));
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
 * The elements that hold the names of the badge's item and of its attacks.
 * @param {HTMLElement} sheet
 * @param {Actor.Implementation} actor
 * @param {Protocol.Badge} badge
 */
export function badgeAnchors(sheet, actor, badge) {
  const anchors = pathsOf(actor, badge).flatMap((path) =>
    [...sheet.querySelectorAll(`[data-key="${CSS.escape(path)}"]`)].flatMap((element) => {
      if (element.matches(".meleedraggable, .eqtdraggable"))
        return within(element, ".gga-desc-text .tooltip.gga-manual", ".gga-desc-text");
      if (element.matches(".ms-eqt-row")) return within(element, ".ms-eqt-name-line", ".ms-eqt-name");
      return within(element.closest(".ms-attack-row"), ".ms-attack-name");
    }),
  );
  return new Set(anchors);
}
