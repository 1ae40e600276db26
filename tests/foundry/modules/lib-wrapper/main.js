// A fake of libWrapper's `register`, strict in what Sunder could get wrong.

const TYPES = ["WRAPPER", "MIXED"];
const chains = new WeakMap();
let ready = false;

function locate(target) {
  const keys = target.replace(/\["([^"]+)"\]/g, ".$1").split(".");
  const name = keys.pop();
  const owner = keys.reduce((found, key) => found?.[key], globalThis);
  if (typeof owner?.[name] !== "function") throw new Error(`There is no ${target}`);
  return [owner, name];
}

function run([link, ...rest], original, self, args) {
  if (!link) return original.apply(self, args);
  let called = false;
  const next = (...passed) => ((called = true), run(rest, original, self, passed));
  const checked = (result) => {
    if (!called && link.type === "WRAPPER") console.error(`The WRAPPER of ${link.module} did not go on`);
    return result;
  };
  const result = link.wrapper.call(self, next, ...args);
  return result instanceof Promise ? result.then(checked) : checked(result);
}

/** What takes the method's place is never an async function, and can't be redefined. */
function chainOf(owner, name) {
  const original = owner[name];
  if (chains.has(original)) return chains.get(original);
  const chain = [];
  function dispatch(...args) {
    return run(chain, original, this, args);
  }
  Object.defineProperty(owner, name, {
    get: () => dispatch,
    set() {
      console.error(`${name} was assigned to behind libWrapper's back`);
    },
    configurable: false,
  });
  chains.set(dispatch, chain);
  return chain;
}

function register(module, target, wrapper, type = "MIXED") {
  if (!ready) throw new Error("It is too early to register");
  if (!game.modules.get(module)?.active) throw new Error(`${module} is no active module`);
  if (!TYPES.includes(type)) throw new Error(`${type} is no type of wrapper`);
  const chain = chainOf(...locate(target));
  if (chain.some((link) => link.module === module)) throw new Error(`${module} has wrapped ${target} already`);
  chain.unshift({ module, wrapper, type });
  chain.sort((a, b) => TYPES.indexOf(a.type) - TYPES.indexOf(b.type));
  Hooks.callAll("libWrapper.Register", module, target, type);
}

globalThis.libWrapper = Object.freeze({ register });
Hooks.once("init", () => (ready = true));
