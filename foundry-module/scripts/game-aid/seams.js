/** The places where we take hold of Game Aid, and the one way that we do it. */

import { guarded } from "../report.js";

export const ROLL_ACTIONS = ["attack", "weapon-parry", "weapon-block", "attribute"];
export const DAMAGE_ACTIONS = ["damage", "deriveddamage"];

/** Other releases store actors differently, and would seem to take our writes while saving nothing. */
export function gameAidIsKnown() {
  return game.system.id === "gurps" && /^v?0\.18\./.test(game.system.version);
}

export function actorPrototype() {
  return /** @type {GameAid.Actor} */ (/** @type {unknown} */ (CONFIG.Actor.documentClass.prototype));
}

const METHODS = [
  "setLastTargetedRoll",
  ...[...ROLL_ACTIONS, ...DAMAGE_ACTIONS, "attackdamage"].map((type) => `actionFuncs.${type}`),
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
      found: typeof path.split(".").reduce((owner, key) => Object(owner)[key], root) === "function",
    }));
  return [
    ...check(Reflect.get(globalThis, "GURPS"), "GURPS", METHODS),
    ...check(actorPrototype(), "Actor", ["addTaggedRollModifiers", "handleDamageDrop"]),
  ];
}

/**
 * Runs `before` ahead of a method. It may return a function to be given the method's result. Whatever
 * goes wrong in either, the method runs, and its caller gets exactly what it returned.
 * @template Owner
 * @param {Owner | undefined} owner
 * @param {keyof Owner & string} name
 * @param {(self: Owner, ...args: never[]) => ((result: unknown) => unknown) | void} before
 */
export function watch(owner, name, before) {
  wrap(owner, name, (self, args, proceed) => {
    const after = guarded(before)(self, .../** @type {never[]} */ (args));
    let result;
    try {
      return (result = proceed());
    } finally {
      if (after) guarded(after)(result);
    }
  });
}

/**
 * Puts `around` in a method's place. A method that is missing stays so, and `seams` reports it.
 * @template Owner
 * @param {Owner | undefined} owner
 * @param {keyof Owner & string} name
 * @param {(self: Owner, args: unknown[], proceed: () => unknown) => unknown} around
 */
export function wrap(owner, name, around) {
  const original = owner?.[name];
  if (typeof original !== "function") return;
  // A proxy is still an async function if the original is, and Game Aid awaits an action only if it is.
  const wrapped = new Proxy(original, {
    apply: (method, self, args) => around(self, args, () => Reflect.apply(method, self, args)),
  });
  Object.assign(/** @type {object} */ (owner), { [name]: wrapped });
}

/** Game Aid asks for modifiers before a roll only while this is on. */
export function addsModifiers() {
  return Boolean(game.settings.get("gurps", "use-tagged-modifiers").autoAdd);
}

/** @param {User.Implementation} user */
export function mayApplyDamage(user) {
  return user.isGM || !game.settings.get("gurps", "only-gms-open-add");
}
