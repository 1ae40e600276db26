// The settings that Sunder reads or that change how a roll is made, with the real defaults.

const WORLD = {
  "use-tagged-modifiers": { autoAdd: true },
  "only-gms-open-add": true,
  "use-foundry-items": false,
  "combat-apply-divisor": true,
  "combat-blunt-trauma": true,
  "combat-location-modifiers": true,
  "combat-body-hits": false,
  "default-hitlocation": "Torso",
  "combat-simple-damage": false,
  "default-add-action": "target",
  "whisper-status-effects": false,
  "show-the-math": true,
  "add-shock-at-turn": "AtNextTurn",
  "automatic-onethird": false,
  "show-chat-reeling-tired": false,
  useConditionalInjury: false,
};

let keys = {};

/** By its name in 0.18. */
export const setting = (key) => game.settings.get("gurps", keys[key] ?? key);

/** One that has `moved` stays registered under its old key too, which only gives the new one its default. */
export function registerSettings({ moved = {}, renamed = {} } = {}) {
  keys = { ...moved, ...renamed };
  for (const [key, initial] of Object.entries(WORLD)) {
    game.settings.register("gurps", renamed[key] ?? key, { scope: "world", default: initial });
  }
  for (const [old, key] of Object.entries(moved)) {
    game.settings.register("gurps", key, { scope: "world", default: game.settings.get("gurps", old) });
  }
  game.settings.register("gurps", "show-confirmation-roll-dialog", { scope: "client", default: true });
}
