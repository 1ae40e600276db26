/** Waiting for the dice that Dice So Nice shows. */

import { within } from "../waiting.js";

/** Dice So Nice animates nothing in a hidden tab, so its dice may never land. */
const DICE_MS = 6000;

/**
 * A card or a changed sheet would give the roll away while its dice are still tumbling.
 * @param {Sunder.Entry} entry
 */
export async function diceLanded({ event, at }) {
  const left = at + DICE_MS - Date.now();
  if (!game.dice3d || document.hidden || left <= 0) return;
  // Dice So Nice marks the message in its own listener, which may run after ours.
  const landed = Promise.resolve().then(() => game.dice3d?.waitFor3DAnimationByMessageID(event.id));
  await within(left, landed).catch((error) => console.warn("Sunder |", error));
}
