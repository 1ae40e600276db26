/** Brings a card to life each time that it is drawn. Only a GM's message can be one. */

import { STORED_VERSION } from "../constants.js";
import { holdStill } from "../foundry/chat-log.js";
import { flagsOf } from "../foundry/documents.js";
import { guarded } from "../report.js";
import { mayUse, perform } from "./actions.js";
import { onUse } from "./controls.js";

/** @type {Set<string>} The folds that this user has open, which an update would otherwise shut. */
const unfolded = new Set();

/**
 * @param {HTMLElement} control
 * @param {Protocol.Action | undefined} action
 */
function wire(control, action) {
  if (!action || !mayUse(action)) control.remove();
  else if (control instanceof HTMLSelectElement || control instanceof HTMLInputElement) {
    const shown = control.value;
    onUse(control, "change", async () => {
      if (control.value.trim()) await perform(action, { value: control.value });
      // A ruling draws the card anew. If there was none, the field must not go on showing the change.
      control.value = shown;
    });
  } else onUse(control, "click", (click) => perform(action, { click }));
}

/**
 * @param {string | null} messageId
 * @param {Element} content
 */
function keepFolds(messageId, content) {
  content.querySelectorAll("details").forEach((fold, index) => {
    const key = `${messageId}/${index}`;
    if (unfolded.has(key)) fold.open = true;
    fold.addEventListener("toggle", () => (fold.open ? unfolded.add(key) : unfolded.delete(key)));
  });
}

/**
 * @param {ChatMessage.Implementation} message
 * @param {HTMLElement} html
 */
function decorate(message, html) {
  const content = html.querySelector(".message-content");
  const card = message.author?.isGM ? flagsOf(message).card : undefined;
  const imitations = card ? [] : html.querySelectorAll(".sunder-card, .message-content .sunder-prompt");
  for (const imitation of imitations) imitation.className = "";
  if (!content || html.classList.contains("sunder-message")) return;
  if (card) {
    html.classList.add("sunder-message");
    // Foundry shows a whisper to its author too, and the GM writes every card.
    html.classList.toggle("sunder-for-another", Boolean(card.user) && card.user !== game.user.id);
    if (card.gm_html && game.user.isGM) content.innerHTML = card.gm_html;
    keepFolds(message.id, content);
    holdStill(message.id, ".sunder-bar");
  }
  const actions = card && card.version <= STORED_VERSION ? card.actions : [];
  for (const control of content.querySelectorAll("[data-sunder-action]")) {
    if (control instanceof HTMLElement) wire(control, actions[Number(control.dataset.sunderAction)]);
  }
  for (const row of content.querySelectorAll(".sunder-actions")) if (!row.children.length) row.remove();
}

export function drawCards() {
  Hooks.on("renderChatMessageHTML", (message, html) => void guarded(decorate)(message, html));
}
