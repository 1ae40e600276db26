// Another module that wraps some of the methods that Sunder does, and notes each call and each registration.

const neighbor = (globalThis.neighbor = { calls: [], registered: {} });

const WRAPPERS = {
  "GURPS.actionFuncs.weapon-parry": (next, ...args) => next(...args),
  "GURPS.setLastTargetedRoll": (next, ...args) => next(...args),
  // Like one that plays an animation first.
  "CONFIG.Actor.documentClass.prototype.handleDamageDrop": async (next, ...args) => {
    await Promise.resolve();
    return next(...args);
  },
};

function wrapByHand(path, wrapper) {
  const keys = path.split(".");
  const name = keys.pop();
  const owner = keys.reduce((found, key) => found[key], globalThis);
  const original = owner[name];
  owner[name] = function (...args) {
    return wrapper(original.bind(this), ...args);
  };
}

Hooks.on("libWrapper.Register", (module, target, type) => {
  (neighbor.registered[module] ??= {})[target] = String(type);
});

Hooks.once("ready", () => {
  for (const [path, wrapper] of Object.entries(WRAPPERS)) {
    const noted = (...args) => (neighbor.calls.push(path.split(".").pop()), wrapper(...args));
    if (globalThis.libWrapper) libWrapper.register("neighbor", path, noted, "WRAPPER");
    else wrapByHand(path, noted);
  }
});
