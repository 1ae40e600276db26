/** Brings a card to life each time that it is drawn. Only a GM's message can be one. */

import { toShow } from "../cards/stored.js";
import { holdStill } from "../foundry/chat-log.js";
import { flagsOf, tokenAt } from "../foundry/documents.js";
import { guarded, t } from "../report.js";
import { mayUse, perform } from "./actions.js";
import { onUse } from "./controls.js";
import { element } from "./element.js";
import { hideEarlyCards } from "./early-cards.js";
import { keepTyping } from "./typing.js";

/** @type {Set<string>} The folds that this user has open, which an update would otherwise shut. */
const unfolded = new Set();
/** What is removed when nothing is left in it for this user, innermost first. */
const HOLLOW = [
  ".sunder-actions:not(:has(*))",
  ".sunder-facts:not(:has(*))",
  ".sunder-adjust:not(:has(.sunder-actions))",
];

/**
 * @param {HTMLSelectElement | HTMLInputElement} field
 * @param {Protocol.Action} action
 */
function wireField(field, action) {
  const shown = field.value;
  const emptied = shown && field.closest(".sunder-field") ? "default" : "";
  onUse(field, "change", async () => {
    // Chrome reports half-typed text as a change while its card is being replaced.
    await Promise.resolve();
    if (!field.isConnected) return;
    const value = field.value.trim() ? field.value : emptied;
    if (value) await perform(action, { value });
    // A ruling draws the card anew. If there was none, the field must not go on showing the change.
    field.value = shown;
  });
}

/**
 * @param {HTMLElement} control
 * @param {Protocol.Action | undefined} action
 * @param {ChatMessage.Implementation} card
 */
function wire(control, action, card) {
  if (!action || !mayUse(action)) (control.closest(".sunder-field") ?? control).remove();
  else if (control instanceof HTMLSelectElement || control instanceof HTMLInputElement)
    wireField(control, action);
  else onUse(control, "click", (click) => perform(action, { click, card }));
}

/**
 * The style sheet hides these lines for as long as they name their token.
 * @param {Element} content
 */
function revealToOwners(content) {
  for (const line of content.querySelectorAll("[data-sunder-owners]")) {
    const token = tokenAt(line.getAttribute("data-sunder-owners") ?? "");
    if (!game.user.isGM && !token?.actor?.isOwner) line.remove();
    else for (const name of ["hidden", "data-sunder-owners"]) line.removeAttribute(name);
  }
}

/**
 * @param {string | null} messageId
 * @param {Element} content
 */
function keepFolds(messageId, content) {
  for (const fold of content.querySelectorAll("details")) {
    const key = `${messageId}/${fold.className}`;
    if (unfolded.has(key)) fold.open = true;
    fold.addEventListener("toggle", () => (fold.open ? unfolded.add(key) : unfolded.delete(key)));
  }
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
  const { html: version, actions } = card ? toShow(card) : { actions: [] };
  if (card) {
    html.classList.add("sunder-message");
    // Foundry shows a whisper to its author too, and the GM writes every card.
    html.classList.toggle("sunder-for-another", Boolean(card.user) && card.user !== game.user.id);
    if (version) content.innerHTML = version;
    if (card.doubtful) content.before(element("p", { class: "sunder-doubtful" }, t("write.doubtful")));
    revealToOwners(content);
    keepFolds(message.id, content);
    keepTyping(message.id, html);
    // The practice changes all around its bar, and has its next step at its foot.
    holdStill(message.id, ".sunder-bar:not(.sunder-practice *)");
  }
  for (const control of content.querySelectorAll("[data-sunder-action]")) {
    if (control instanceof HTMLElement) wire(control, actions[Number(control.dataset.sunderAction)], message);
  }
  for (const selector of HOLLOW) for (const part of content.querySelectorAll(selector)) part.remove();
}

export function drawCards() {
  Hooks.on("renderChatMessageHTML", (message, html) => void guarded(decorate)(message, html));
  hideEarlyCards();
}
