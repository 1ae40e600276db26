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

export const setting = (key) => game.settings.get("gurps", key);

export function registerSettings() {
  for (const [key, initial] of Object.entries(WORLD)) {
    game.settings.register("gurps", key, { scope: "world", default: initial });
  }
  game.settings.register("gurps", "show-confirmation-roll-dialog", { scope: "client", default: true });
}
