/** Game Aid writes a roll's message by its roller's chat mode and target, and a button knows better. */

import { tokenAt } from "../foundry/documents.js";
import { transferOf } from "./damage-messages.js";

/**
 * Gives the parts of a damage message that name the target: a line at its head, and the button that applies it.
 * @param {HTMLElement} content
 */
function namingTheTarget(content) {
  const parts = [content.querySelector(".fa-bullseye")?.parentElement, content.querySelector(".apply-all")];
  return parts.flatMap((part) => part ?? []);
}

/**
 * Has a damage message offer itself to the victim, or to nobody if he is hidden or on another scene.
 * @param {ChatMessage.Implementation} message
 * @param {string} uuid The victim's token.
 */
function aimAt(message, uuid) {
  const named = canvas?.scene?.tokens.get(transferOf(message)?.userTarget ?? "");
  if (!named || (named.uuid === uuid && !named.hidden)) return;
  const found = tokenAt(uuid);
  const victim = found?.parent === named.parent && !found.hidden ? found : undefined;
  const { body } = new DOMParser().parseFromString(message.content, "text/html");
  for (const part of namingTheTarget(body)) {
    const words = part.lastChild;
    const around = words?.textContent?.split(named.name) ?? [];
    const after = around.pop();
    if (victim && words && around.length) words.textContent = around.join(named.name) + victim.name + after;
    else part.remove();
  }
  const changes = { content: body.innerHTML, "flags.gurps.transfer.userTarget": victim?.id ?? null };
  message.updateSource(changes);
}

/**
 * Fits the message of a button's roll to its ruling, before the message is stored.
 * @param {ChatMessage.Implementation} message
 * @param {Sunder.Origin} origin
 */
export function fitToRuling(message, { readers, victim }) {
  if (readers && !message.whisper.length) message.updateSource({ whisper: readers });
  if (victim) aimAt(message, victim);
}
