/** Tells what a roll is from the link that Game Aid writes for it, which is never translated. */

import { labelOf, MELEE, rowsAt } from "./rows.js";
import { findAttack } from "./seams.js";

const WEAPON_LINK = /\[(?:@\w+@)?!?([MRAPB]):(["'])(.*)\2\]$/s;
const DEFENSE_LINK =
  /(?:\[(?:@\w+@)?|\|)\s*!?(?:"[^"]*")?!?(dodge|parry|block)(?![a-z])(?::\s*("[^"]+"|[^\s\]+-]+))?/i;

/** @type {(quote: string, quoted: string) => string} */
const unquoted = (quote, quoted) => (quote === "'" ? quoted.replaceAll("\\'", "'") : quoted);

/**
 * A click on a sheet's damage rolls the dice that it shows, and only the element knows the row.
 * @param {unknown} clicked
 */
export function clickedDamageLabel(clicked) {
  const link = clicked instanceof Element && clicked.closest("[data-otf]")?.getAttribute("data-otf");
  const [, quote, quoted] = /^D:(["'])(.*)\1$/s.exec(link || "") ?? [];
  return quoted ? labelOf({ name: unquoted(quote, quoted) }) : null;
}

/**
 * @param {Actor.Implementation | null | undefined} actor
 * @param {unknown} link Such as `[@id@P:"Axe (Swung)"]` or `[@id@Dodge +2 DB]`.
 * @returns {Sunder.RollName | undefined} Nothing for a roll that is no attack or defense.
 */
export function nameRoll(actor, link) {
  const weapon = WEAPON_LINK.exec(String(link));
  if (weapon) {
    const [, letter, quote, quoted] = weapon;
    const label = unquoted(quote, quoted);
    if (letter === "P" || letter === "B")
      return { kind: letter === "P" ? "parry" : "block", label, ranged: false };
    const isMelee = () => actor && rowsAt(actor, MELEE).some(({ row }) => labelOf(row) === label);
    return { kind: "attack", label, ranged: letter === "R" || (letter === "A" && !isMelee()) };
  }
  const defense = DEFENSE_LINK.exec(String(link));
  if (!defense) return undefined;
  const row = actor && defense[2] && findAttack(actor, defense[2]);
  const kind = /** @type {"dodge" | "parry" | "block"} */ (defense[1].toLowerCase());
  return { kind, label: row ? labelOf(row) : null, ranged: false };
}
