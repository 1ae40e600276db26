/** Tells the server of a sheet that somebody has changed, where a badge or a card would else be out of date. */

import { actorAt, isOurUpdate } from "../foundry/documents.js";
import { ledger } from "../ledger.js";
import { authorOf } from "../link/events.js";
import { link } from "../link/link.js";
import { guarded } from "../report.js";

/** The parts of an actor's `system` with his pools, his resource trackers and his DR, in any layout. */
const BEARS_ON_A_WOUND = /^(HP|FP|additionalresources|hitlocations)/;

/** @param {string} token */
export function noteEdit(token) {
  const waits = link.outbox.entries.some(
    ({ event, sent }) => !sent && event.type === "edited" && event.token === token,
  );
  if (waits) return;
  const event = { id: foundry.utils.randomID(), author: authorOf(game.user), token };
  link.outbox.add({ event: { type: "edited", ...event }, at: Date.now() });
}

/**
 * @param {Actor.Implementation} actor
 * @param {{system?: object, flags?: object}} changes
 */
function onUpdate(actor, changes) {
  const matters = Object.keys(changes.system ?? {}).some((key) => BEARS_ON_A_WOUND.test(key));
  if (!link.gathering || !matters || isOurUpdate(changes)) return;
  for (const { kind, victim } of ledger().prompts) {
    if (kind === "apply" && victim && actorAt(victim)?.uuid === actor.uuid) noteEdit(victim);
  }
}

/** Has a wound that waits for Apply drawn again when its victim's HP or DR are changed outside Sunder. */
export function followVictims() {
  Hooks.on("updateActor", (actor, changes) => void guarded(onUpdate)(actor, Object(changes)));
}
