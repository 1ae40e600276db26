/** What waits for this user, from the server's last list. The results are plain data, to be compared and drawn. */

import { flagsOf, tokenAt } from "../foundry/documents.js";
import { ledger } from "../ledger.js";
import { unsettledMessages } from "../link/history.js";
import { whyHalted } from "../link/reach.js";
import { inUse, tableSettings } from "../settings.js";
import { mayUse } from "../ui/actions.js";

export const MINUTE_MS = 60_000;

/**
 * Nobody is asked for a token that is gone from its scene.
 * @param {Protocol.Prompt} prompt
 */
function isFor({ token }) {
  return token ? Boolean(tokenAt(token)?.actor?.isOwner) : game.user.isGM;
}

/**
 * The players that a GM is waiting on.
 * @param {Protocol.Prompt} prompt
 */
function playersAsked({ token, buttons = [] }) {
  const actor = tokenAt(token ?? "")?.actor;
  if (!game.user.isGM || !actor || (buttons.length && buttons.every(({ gm_only }) => gm_only))) return [];
  const owners = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  const present = owners.filter(({ active }) => active);
  return (present.length ? present : owners).map(({ name, active }) => ({ name, active }));
}

/**
 * @param {Protocol.Button} button
 * @param {boolean} rolled
 * @returns {Sunder.ShownButton}
 */
function shownButton(button, rolled) {
  const minutes = Math.max(0, Math.ceil(((button.ready_at ?? 0) * 1000 - Date.now()) / MINUTE_MS));
  const halt = whyHalted();
  return {
    ...button,
    minutes,
    disabled: (minutes > 0 && !game.user.isGM) || (rolled && Boolean(button.otf)) || halt === "paused",
    // A roll is kept until the link is back, and a command is not.
    halt: halt === "paused" || button.command ? halt : undefined,
  };
}

/**
 * @param {(prompt: Protocol.Prompt) => boolean} wanted
 * @returns {Sunder.ShownPrompt[]}
 */
export function shownPrompts(wanted) {
  const prompts = inUse() ? ledger().prompts.filter(wanted).filter(isFor) : [];
  // The answer to a roll waits for its dice to land, or for the link, and nobody should roll again meanwhile.
  const rolled = prompts.length ? unsettledMessages().map((message) => flagsOf(message).stamp?.prompt) : [];
  return prompts.map((prompt) => ({
    ...prompt,
    odds: game.user.isGM || tableSettings().player_odds ? prompt.odds : undefined,
    players: playersAsked(prompt),
    buttons: (prompt.buttons ?? [])
      .filter((button) => mayUse(button) && (game.user.isGM || !button.gm_only))
      .map((button) => shownButton(button, rolled.includes(prompt.id))),
  }));
}
