/** The names of attacks. */

import { guarded } from "../../report.js";
import { labelOf } from "../rows.js";
import { wrap } from "../wrapping.js";

/** How many buttons' rolls are under way. */
let rolling = 0;
let isWrapped = false;

/**
 * An imported attack has no name of its own, and shows its Item's.
 * @param {GameAid.Row} attack
 */
export function attackRow({ name, mode, _displayName }) {
  return { name: String(_displayName ?? name), mode };
}

/**
 * @param {unknown[]} args Those of Game Aid's `findAttack`.
 * @returns {GameAid.Row | null}
 */
function byLabel([character, label, melee = true, ranged = true]) {
  const { meleeV2 = [], rangedV2 = [] } = /** @type {Record<string, GameAid.Row[]>} */ (Object(character));
  const attacks = [...(melee ? meleeV2 : []), ...(ranged ? rangedV2 : [])];
  return attacks.find((attack) => labelOf(attackRow(attack)).replaceAll('"', "*") === label) ?? null;
}

/**
 * Game Aid takes only an exact name, and the first thing in parentheses for the mode, so it can't find
 * `Axe (Fine) (Swung)`.
 * @type {GameAid.Layout["withLooseNames"]}
 */
export async function withLooseNames(roll) {
  if (!isWrapped)
    wrap(
      GURPS,
      "findAttack",
      (_self, args, proceed) => proceed() ?? (rolling ? guarded(byLabel)(args) : null),
    );
  isWrapped = true;
  rolling += 1;
  try {
    return await roll();
  } finally {
    rolling -= 1;
  }
}
