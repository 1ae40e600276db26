/** The places where we take hold of Game Aid. */

import { gameAidSetting } from "./dialog-settings.js";
import { layout } from "./layout.js";
import { actorPrototype, valueAt } from "./wrapping.js";

export const ROLL_ACTIONS = ["attack", "weapon-parry", "weapon-block", "attribute"];
export const DAMAGE_ACTIONS = ["damage", "deriveddamage"];
/** Plain dice, such as `2d-1`. */
export const DICE_ACTION = "roll";

const METHODS = [
  "setLastTargetedRoll",
  ...[...ROLL_ACTIONS, ...DAMAGE_ACTIONS, DICE_ACTION, "attackdamage"].map((type) => `actionFuncs.${type}`),
  "findAttack",
  "executeOTF",
  "ModifierBucket.addModifier",
  "ChatProcessors.registerProcessor",
  "ApplyDamageDialog.prototype.resolveInjury",
];

/** @returns {{name: string, found: boolean}[]} */
export function seams() {
  /** @type {(root: unknown, name: string, paths: string[]) => GameAid.Seam[]} */
  const under = (root, name, paths) =>
    paths.map((path) => ({ name: `${name}.${path}`, method: valueAt(root, path) }));
  return [
    ...under(Reflect.get(globalThis, "GURPS"), "GURPS", METHODS),
    ...under(actorPrototype(), "Actor", ["addTaggedRollModifiers", "handleDamageDrop"]),
    ...layout().seams(),
  ].map(({ name, method }) => ({ name, found: typeof method === "function" }));
}

/**
 * The row that Game Aid would roll for this name.
 * @param {Actor.Implementation} actor
 * @param {string} name
 */
export function findAttack(actor, name) {
  const attack = GURPS.findAttack(actor.system, name);
  return attack ? layout().attackRow(attack) : undefined;
}

/** Game Aid asks for modifiers before a roll only while this is on. */
export function addsModifiers() {
  return Boolean(Object(gameAidSetting("fills_bucket")).autoAdd);
}

/** @param {User.Implementation} user */
export function mayApplyDamage(user) {
  return user.isGM || !gameAidSetting("only_gms_apply");
}
