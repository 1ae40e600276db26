/** The places where we take hold of Game Aid. */

import { valueAt } from "./wrapping.js";

export const ROLL_ACTIONS = ["attack", "weapon-parry", "weapon-block", "attribute"];
export const DAMAGE_ACTIONS = ["damage", "deriveddamage"];
/** Plain dice, such as `2d-1`. */
export const DICE_ACTION = "roll";

/** Other releases store actors differently, and would seem to take our writes while saving nothing. */
export function gameAidIsKnown() {
  return game.system.id === "gurps" && /^v?0\.18\./.test(game.system.version);
}

export function actorPrototype() {
  return /** @type {GameAid.Actor} */ (/** @type {unknown} */ (CONFIG.Actor.documentClass.prototype));
}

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
  /** @type {(root: unknown, name: string, paths: string[]) => {name: string, found: boolean}[]} */
  const check = (root, name, paths) =>
    paths.map((path) => ({
      name: `${name}.${path}`,
      found: typeof valueAt(root, path) === "function",
    }));
  return [
    ...check(Reflect.get(globalThis, "GURPS"), "GURPS", METHODS),
    ...check(actorPrototype(), "Actor", [
      "addTaggedRollModifiers",
      "handleDamageDrop",
      "handleEquipmentDrop",
    ]),
  ];
}

/** Game Aid asks for modifiers before a roll only while this is on. */
export function addsModifiers() {
  return Boolean(game.settings.get("gurps", "use-tagged-modifiers").autoAdd);
}

/** @param {User.Implementation} user */
export function mayApplyDamage(user) {
  return user.isGM || !game.settings.get("gurps", "only-gms-open-add");
}
