// What a GM does in the combat tracker.

import { must, settle } from "./hands.js";

function entry(uuid, initiative) {
  const { id, actorId, parent, hidden } = fromUuidSync(uuid);
  return { tokenId: id, actorId, sceneId: parent.id, hidden, initiative };
}

const combatantOf = (uuid) => game.combat.combatants.find(({ token }) => token?.uuid === uuid);

export async function startCombat(uuids) {
  const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
  const entries = uuids.map((uuid, place) => entry(uuid, uuids.length - place));
  await combat.createEmbeddedDocuments("Combatant", entries);
  await settle();
  await combat.startCombat();
}

/** Gives the token an initiative between those of its new neighbors, and adds it if it is not there. */
export async function placeCombatant(uuid, place) {
  const known = combatantOf(uuid);
  const others = game.combat.turns.filter((other) => other !== known).map(({ initiative }) => initiative);
  const initiative = ((others[place - 1] ?? others[0] + 2) + (others[place] ?? others.at(-1) - 2)) / 2;
  if (known) await known.update({ initiative });
  else await game.combat.createEmbeddedDocuments("Combatant", [entry(uuid, initiative)]);
}

export async function removeCombatant(uuid) {
  await must(combatantOf(uuid), `combatant ${uuid}`).delete();
}
