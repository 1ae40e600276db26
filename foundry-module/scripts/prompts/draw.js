/** Draws the prompts again whenever they, or what this user may do about them, may have changed. */

import { flagsOf } from "../foundry/documents.js";
import { ledger } from "../ledger.js";
import { followReach } from "../link/reach.js";
import { guarded } from "../report.js";
import { markAbout } from "./buttons.js";
import { drawList, showList } from "./list.js";
import { drawOnMessage, drawOnMessages } from "./messages.js";
import { drawOdds, followOdds } from "./odds.js";
import { MINUTE_MS } from "./shown.js";

let started = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let countdown;

/** Wakes when the minutes on a button next change. */
function keepTime() {
  const buttons = ledger().prompts.flatMap((prompt) => prompt.buttons ?? []);
  const waits = buttons.map(({ ready_at }) => (ready_at ?? 0) * 1000 - Date.now()).filter((ms) => ms > 0);
  clearTimeout(countdown);
  if (waits.length) countdown = setTimeout(drawPrompts, Math.min(...waits.map((ms) => ms % MINUTE_MS)) + 1);
}

export function drawPrompts() {
  if (started) for (const part of [drawOnMessages, drawList, drawOdds, markAbout, keepTime]) guarded(part)();
}

/** Foundry begins to draw its chat log before it is ready. */
export function promptUnderMessages() {
  Hooks.on("renderChatMessageHTML", (message, html) => void guarded(drawOnMessage)(message, html));
}

export function showPrompts() {
  started = true;
  showList();
  void guarded(followReach)(drawPrompts);
  guarded(followOdds)();
  Hooks.on("renderChatLog", drawPrompts);
  Hooks.on("userConnected", drawPrompts);
  Hooks.on("deleteToken", drawPrompts);
  Hooks.on("updateActor", (_actor, changes) => {
    if (Object.keys(changes).some((key) => key.endsWith("ownership"))) drawPrompts();
  });
  for (const hook of /** @type {const} */ (["createChatMessage", "deleteChatMessage"])) {
    Hooks.on(hook, (/** @type {ChatMessage.Implementation} */ message) => {
      if (flagsOf(message).stamp?.prompt) drawPrompts();
    });
  }
  drawPrompts();
}
