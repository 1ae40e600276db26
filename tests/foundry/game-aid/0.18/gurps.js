// The fake of Game Aid 0.18.

import { actionFuncs } from "../actions.js";
import { registerSettings } from "../settings.js";
import { init, ready } from "../start.js";
import { GurpsActor, findAttack } from "./actor.js";
import { dropOnToken, hearOfGift } from "./equipment.js";
import {
  GurpsActorEditorSheet,
  GurpsActorModernSheet,
  GurpsActorNpcModernSheet,
  GurpsActorSheet,
  GurpsActorSimplifiedSheet,
} from "./sheets.js";

GURPS.findAttack = findAttack;

// These are declared `async` in 0.18, which `performAction` goes by.
for (const type of ["attribute", "skill-spell"]) {
  const handler = actionFuncs[type];
  actionFuncs[type] = async (call) => handler(call);
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = GurpsActor;
  const { Actors } = foundry.documents.collections;
  Actors.registerSheet("gurps", GurpsActorEditorSheet, { label: "Editor" });
  Actors.registerSheet("gurps", GurpsActorSimplifiedSheet, { label: "Simple" });
  Actors.registerSheet("gurps", GurpsActorModernSheet, { label: "Modern" });
  Actors.registerSheet("gurps", GurpsActorNpcModernSheet, { label: "NPC/mini" });
  Actors.registerSheet("gurps", GurpsActorSheet, { label: "Full (GCS)", makeDefault: true });
  registerSettings();
  Hooks.on("dropCanvasData", dropOnToken);
  init();
});

Hooks.once("ready", () => {
  game.socket.on("system.gurps", hearOfGift);
  ready();
});
