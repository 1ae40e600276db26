// The fake of Game Aid 1.0.

import { actionFuncs, performAction } from "../actions.js";
import { registerSettings } from "../settings.js";
import { init, ready } from "../start.js";
import { GurpsActor } from "./actor.js";
import { CharacterModel } from "./character.js";
import { GurpsItem, itemModels } from "./items.js";
import { migrateWorld } from "./migration.js";
import { GurpsActorGcsSheet, GurpsActorModernSheet, GurpsActorNpcModernSheet } from "./sheets.js";

const moved = {
  "only-gms-open-add": "damage.only-gms-open-add",
  "default-hitlocation": "damage.default-hitlocation",
  "default-add-action": "damage.default-action",
  "show-the-math": "damage.show-the-math",
  "combat-simple-damage": "damage.simple-add",
  "combat-apply-divisor": "damage.apply-divisor",
  "combat-blunt-trauma": "damage.blunt-trauma",
  "combat-body-hits": "damage.body-hits",
  "combat-location-modifiers": "damage.location-modifiers",
};
const renamed = { "whisper-status-effects": "whisper-status-effectss" };

GURPS.findAttack = (source, label, isMelee = true, isRanged = true) =>
  (source.system ?? source).findAttack(label, isMelee, isRanged);

/** A score alone is given at once, since an actor asks for it while it is being prepared. */
GURPS.performAction = (action, actor, ...rest) => {
  if (!action?.calcOnly) return performAction(action, actor, ...rest);
  const score = actionFuncs[action.type]({ action, actor, calcOnly: true });
  if (score?.then) throw new Error(`A score needs a synchronous handler for "${action.type}"`);
  return score;
};

Hooks.once("init", () => {
  Object.assign(CONFIG.Actor, { documentClass: GurpsActor, dataModels: { character: CharacterModel } });
  Object.assign(CONFIG.Item, { documentClass: GurpsItem, dataModels: itemModels });
  const { Actors } = foundry.documents.collections;
  Actors.registerSheet("gurps", GurpsActorModernSheet, { label: "Modern" });
  Actors.registerSheet("gurps", GurpsActorNpcModernSheet, { label: "NPC" });
  Actors.registerSheet("gurps", GurpsActorGcsSheet, { label: "GCS", makeDefault: true });
  registerSettings({ moved, renamed });
  game.settings.register("gurps", "migration-version", { scope: "world", default: "" });
  init();
});

Hooks.once("ready", async () => {
  await migrateWorld();
  ready();
});
