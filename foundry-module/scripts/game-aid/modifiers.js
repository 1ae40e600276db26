/** Puts the modifiers that the server left in an actor's flags into Game Aid's bucket, and warns of bad gear. */

import { list } from "../bounds.js";
import { flagsOf } from "../foundry/documents.js";
import { notify } from "../report.js";
import { inPlay } from "../settings.js";
import { damageLabel } from "./intents.js";
import { nameRoll } from "./roll-names.js";
import { actorPrototype, DAMAGE_ACTIONS, ROLL_ACTIONS } from "./seams.js";
import { visibleBadges } from "./sheets.js";
import { watch } from "./wrapping.js";

/**
 * @param {GameAid.Actor} actor
 * @param {string} link
 * @param {{action?: GameAid.Action} | undefined} options
 */
function addPending(actor, link, options) {
  const isDamage = DAMAGE_ACTIONS.includes(options?.action?.type ?? "");
  const roll = isDamage
    ? { kind: /** @type {const} */ ("damage"), label: damageLabel(actor) }
    : nameRoll(actor, link);
  if (!roll || !inPlay()) return;
  const bucket = GURPS.ModifierBucket;
  for (const { label, value, rolls, labels } of /** @type {Protocol.PendingModifier[]} */ (
    list(flagsOf(actor).modifiers)
  )) {
    if (!rolls.includes(roll.kind) || (labels && !labels.includes(roll.label ?? ""))) continue;
    // The bucket adds up equal labels, and does not drop ours between the parts of a linked damage roll.
    if (!bucket.modifierStack.modifierList.some(({ desc }) => desc === label)) {
      bucket.addModifier(value, label, undefined, true);
    }
  }
}

/**
 * @param {unknown} _self
 * @param {GameAid.Call} call
 */
function warnOfGear(_self, { action, actor, calcOnly }) {
  const name = action.name && action.type !== "attribute" ? action.name : action.melee;
  if (calcOnly || action.calcOnly || !actor || !name || !inPlay()) return;
  const warnings = visibleBadges(actor).filter(({ warning }) => warning);
  const row = warnings.length ? GURPS.findAttack(actor.system, name) : undefined;
  for (const { rows, warning } of warnings)
    if (row && warning && rows.includes(row.name)) notify("warn", warning);
}

export function feedModifiers() {
  watch(actorPrototype(), "addTaggedRollModifiers", addPending);
  for (const type of ROLL_ACTIONS) {
    watch(GURPS.actionFuncs, type, warnOfGear);
  }
}
