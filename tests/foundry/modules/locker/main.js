// Another module, which fixes one of Game Aid's actions in place so that nobody can wrap it.

Hooks.once("setup", () => {
  Object.defineProperty(GURPS.actionFuncs, "weapon-block", { writable: false, configurable: false });
});
