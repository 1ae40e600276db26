/** Puts a prompt's buttons under the roll that it concerns. The message itself is never written to. */

import { keepingBottom, messageElements } from "../foundry/chat-log.js";
import { t } from "../report.js";
import { drawnFrom, element, placeChildren } from "../ui/element.js";
import { buttonsFor } from "./buttons.js";
import { shownPrompts } from "./shown.js";

/** @param {Sunder.ShownPrompt} prompt */
function rowFor(prompt) {
  const row = element("div", { class: "sunder-prompt", "data-kind": prompt.kind });
  if (prompt.text) row.append(element("p", { class: "sunder-prompt-text" }, prompt.text));
  row.append(...buttonsFor(prompt));
  return row;
}

/**
 * @param {Element} html A chat message, as one of the logs shows it.
 * @param {Sunder.ShownPrompt[]} all
 */
function drawUnder(html, all) {
  const id = html.getAttribute("data-message-id") ?? "";
  const prompts = game.messages.get(id)?.isContentVisible
    ? all.filter(({ message, buttons, kind }) => message === id && (buttons.length || kind === "question"))
    : [];
  const old = html.querySelector(":scope > .sunder-prompts");
  if (!prompts.length) return old?.remove();
  const box = old ?? html.appendChild(element("div", { class: "sunder-prompts" }));
  const rows = prompts.map((prompt) => drawnFrom(box, prompt, rowFor));
  const steps = prompts.filter(({ kind }) => kind !== "offer");
  const halt = steps.flatMap(({ buttons }) => buttons).find((button) => button.halt)?.halt;
  if (halt) rows.push(element("p", { class: "sunder-halt" }, t(`prompts.halt.${halt}`)));
  return placeChildren(box, rows);
}

/**
 * @param {ChatMessage.Implementation} message
 * @param {HTMLElement} html Not yet in its log.
 */
export function drawOnMessage(message, html) {
  drawUnder(
    html,
    shownPrompts((prompt) => prompt.message === message.id),
  );
}

export function drawOnMessages() {
  const prompts = shownPrompts(({ message }) => Boolean(message));
  const had = [...document.querySelectorAll(".message:has(> .sunder-prompts):not(.message-content *)")];
  const have = prompts.flatMap(({ message }) => messageElements(message));
  keepingBottom(() => {
    for (const html of new Set([...had, ...have])) drawUnder(html, prompts);
  });
}
