/** A ruling waits only for the roller's dice and the GM's. Anyone else's browser hides a new card until its own land. */

import { keepingBottom, messageElements } from "../foundry/chat-log.js";
import { diceInSight } from "../foundry/dice-so-nice.js";
import { flagsOf } from "../foundry/documents.js";
import { guarded } from "../report.js";

const EARLY = "sunder-early";

/** @type {Set<string | null>} */
const early = new Set();

/** @param {ChatMessage.Implementation} message Just made. */
async function holdBack(message) {
  const landed = flagsOf(message).card && diceInSight();
  if (!landed) return;
  early.add(message.id);
  for (const html of messageElements(message.id)) html.classList.add(EARLY);
  await landed.finally(() => {
    early.delete(message.id);
    keepingBottom(() => messageElements(message.id).forEach((html) => html.classList.remove(EARLY)));
  });
}

export function hideEarlyCards() {
  Hooks.on("createChatMessage", (message) => void guarded(holdBack)(message));
  Hooks.on(
    "renderChatMessageHTML",
    (message, html) => void html.classList.toggle(EARLY, early.has(message.id)),
  );
}
