/** What the controls of cards and prompts do: run a command, or make a Game Aid roll. */

import { runCommand } from "../commands/run.js";
import { tokenAt } from "../foundry/documents.js";
import { rollAs } from "../game-aid/intents.js";
import { ledger } from "../ledger.js";
import { ownersOf } from "../link/views.js";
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
 * Tells whom a button's damage is for, and who may see its roll. A player's roll keeps his own chat mode.
 * @param {Protocol.Action} action
 * @param {Sunder.Use} use
 * @returns {Pick<Sunder.Origin, "readers" | "victim">}
 */
function circumstances({ otf, exchange, token }, { prompt: id, card }) {
  // A card's button stands in a prompt too, until the fight has left it far behind.
  const prompt = ledger().prompts.find((one) =>
    id ? one.id === id : one.ruling === exchange && one.buttons?.some((button) => button.otf === otf),
  );
  // The GM may have hidden the token since the server last saw it.
  const secret = tokenAt(token ?? "")?.hidden || (prompt ? prompt.secret : card?.whisper.length);
  if (!secret || !game.user.isGM) return { victim: prompt?.victim };
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  return { victim: prompt?.victim, readers: [...gms, ...ownersOf(tokenAt(prompt?.token ?? "")?.actor)] };
}

/**
 * @param {Protocol.Action & {rerolls?: number}} action
 * @param {Sunder.Use} use
 */
async function roll(action, use) {
  const { otf, token: uuid, exchange, die, rerolls = 0 } = action;
  const token = tokenAt(uuid ?? "");
  if (!otf || !token?.actor) return notify("warn", t("write.gone"));
  const origin = {
    token,
    exchange,
    die,
    prompt: use.prompt,
    luck: rerolls > 0,
    ...circumstances(action, use),
  };
  let left = Math.max(1, rerolls);
  while (left && (await rollAs(otf, origin, use.click))) left -= 1;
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
