/** What the controls of cards and prompts do: run a command, or make a Game Aid roll. */

import { runCommand } from "../commands/run.js";
import { tokenAt } from "../foundry/documents.js";
import { rollAs } from "../game-aid/intents.js";
import { guarded, notify, t } from "../report.js";
import { within } from "../waiting.js";

/** How long a roll keeps its button off. Game Aid never ends one whose physical dice dialog is closed. */
const ROLLING_MS = 10_000;

/** @param {Protocol.Action} action */
export function mayUse({ token }) {
  return game.user.isGM || !token || Boolean(tokenAt(token)?.actor?.isOwner);
}

/** @param {string} value */
function quoted(value) {
  return `"${value.replace(/["\\]/g, "\\$&")}"`;
}

/**
 * @param {Protocol.Action & {rerolls?: number}} action
 * @param {Sunder.Use} use
 */
async function roll({ otf, token: uuid, exchange, die, rerolls = 0 }, { click, prompt }) {
  const token = tokenAt(uuid ?? "");
  if (!otf || !token?.actor) return notify("warn", t("write.gone"));
  const origin = { token, exchange, die, prompt, luck: rerolls > 0 };
  let left = Math.max(1, rerolls);
  while (left && (await rollAs(otf, origin, click))) left -= 1;
  return undefined;
}

/**
 * @param {Protocol.Action} action
 * @param {Sunder.Use} use
 */
export function perform(action, use) {
  const { command, token } = action;
  if (!command) return within(ROLLING_MS, Promise.resolve(guarded(roll)(action, use)));
  return runCommand(
    use.value === undefined ? command : `${command} ${quoted(use.value)}`,
    token ?? undefined,
  );
}
