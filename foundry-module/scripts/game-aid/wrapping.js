/** The one way that we take hold of a method: through libWrapper where a world has it, and else by ourselves. */

import { MODULE_ID } from "../constants.js";
import { guarded } from "../report.js";

/**
 * @typedef {(self: never, args: unknown[], proceed: () => unknown) => unknown} Around
 * @typedef {object} Wrapper
 * @property {object} owner
 * @property {string} name
 * @property {Around[]} layers Innermost first. libWrapper takes only one function from a module for a method.
 * @property {"libWrapper" | "proxy" | "none"} means
 */

/** libWrapper knows a method by its path. These lead to the objects whose methods we wrap. */
const OWNER_PATHS = [
  "GURPS",
  "GURPS.actionFuncs",
  "GURPS.ApplyDamageDialog.prototype",
  "CONFIG.Actor.documentClass.prototype",
];

/** @type {Wrapper[]} */
const installed = [];

export function actorPrototype() {
  return /** @type {GameAid.Actor} */ (/** @type {unknown} */ (CONFIG.Actor.documentClass.prototype));
}

/** @returns {readonly Readonly<Wrapper>[]} Every method that we have wrapped, or tried to. */
export function wrappers() {
  return installed;
}

/** Other modules define the global too, as a shim that brings no order among wrappers. */
export function libWrapperIsActive() {
  return Boolean(game.modules.get("lib-wrapper")?.active);
}

/**
 * @param {unknown} root
 * @param {string} path
 * @returns {unknown}
 */
export function valueAt(root, path) {
  return path.split(".").reduce((owner, key) => Object(owner)[key], root);
}

/**
 * Runs `before` ahead of a method. It may return a function to be given the method's result. Whatever
 * goes wrong in either, the method runs, and its caller gets exactly what it returned.
 * @template {object} Owner
 * @param {Owner | undefined} owner
 * @param {keyof Owner & string} name
 * @param {(self: Owner, ...args: never[]) => ((result: unknown) => unknown) | void} before
 */
export function watch(owner, name, before) {
  addLayer(owner, name, "WRAPPER", (self, args, proceed) => {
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
 * Puts `around` in a method's place, to call it or not. Call this before any `watch` of the same method.
 * @template {object} Owner
 * @param {Owner | undefined} owner
 * @param {keyof Owner & string} name
 * @param {(self: Owner, args: unknown[], proceed: () => unknown) => unknown} around
 */
export function wrap(owner, name, around) {
  addLayer(owner, name, "MIXED", around);
}

/**
 * A method that is missing stays so, and `seams` reports it.
 * @param {object | undefined} owner
 * @param {string} name
 * @param {LibWrapper.Type} type
 * @param {Around} layer
 */
function addLayer(owner, name, type, layer) {
  if (!owner || typeof Reflect.get(owner, name) !== "function") return;
  const earlier = installed.find((wrapper) => wrapper.owner === owner && wrapper.name === name);
  if (earlier) return void earlier.layers.push(layer);
  const layers = [layer];
  /** @type {Around} */
  const around = (self, args, proceed) => {
    let call = proceed;
    for (const outer of layers) call = outer.bind(null, self, args, call);
    return call();
  };
  /** @type {Wrapper} */
  const wrapper = { owner, name, layers, means: "none" };
  installed.push(wrapper);
  if (register(owner, name, type, around)) wrapper.means = "libWrapper";
  else if (guarded(replace)(owner, name, around)) wrapper.means = "proxy";
}

/**
 * @param {object} owner
 * @param {string} name
 * @param {LibWrapper.Type} type
 * @param {Around} around
 * @returns {boolean} Whether libWrapper took it.
 */
function register(owner, name, type, around) {
  const path = OWNER_PATHS.find((candidate) => valueAt(globalThis, candidate) === owner);
  // Game Aid awaits an action's score only if the action is an async function, and libWrapper's never is.
  const mustStayAsync =
    owner === GURPS.actionFuncs && Reflect.get(owner, name).constructor.name === "AsyncFunction";
  if (!libWrapperIsActive() || !path || mustStayAsync) return false;
  /** @type {LibWrapper.Wrapper} */
  const wrapper = function (next, ...args) {
    return around(this, args, () => next(...args));
  };
  try {
    libWrapper.register(MODULE_ID, `${path}["${name}"]`, wrapper, type);
    return true;
  } catch (error) {
    console.warn("Sunder |", error);
    return false;
  }
}

/**
 * @param {object} owner
 * @param {string} name
 * @param {Around} around
 * @returns {boolean} Whether the method could be replaced.
 */
function replace(owner, name, around) {
  // A proxy is still an async function if the original is.
  const proxy = new Proxy(Reflect.get(owner, name), {
    apply: (method, self, args) =>
      around(/** @type {never} */ (self), args, () => Reflect.apply(method, self, args)),
  });
  return Reflect.set(owner, name, proxy);
}
