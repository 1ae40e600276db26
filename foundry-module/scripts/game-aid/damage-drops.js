/** Gives each hit one writer of HP: a dropped damage roll goes to the server, or else Game Aid's dialog tells it. */

import { actorAt, flagsOf, tokenAt, tokenOf } from "../foundry/documents.js";
import { guarded, notify, t } from "../report.js";
import { inPreview, inUse, tableSettings } from "../settings.js";
import { damageEntries, messageHolding, transferOf } from "./damage-messages.js";
import { dialogSettings } from "./dialog-settings.js";
import { mayApplyDamage } from "./seams.js";
import { stampNext } from "./stamps.js";
import { gameAidIsStarting } from "./start-up.js";
import { actorPrototype, watch, wrap } from "./wrapping.js";

/** @type {Map<string, {message: string, token: string}>} What the dialog was last opened for, by actor UUID. */
const opened = new Map();
/** @type {Map<string, GameAid.Damage[]>} Which of a message's rolls were last dropped here on a token. */
const dropped = new Map();

/**
 * Opens Game Aid's Apply Damage dialog, as a drop would without Sunder.
 * @param {string} messageId
 * @param {string} tokenUuid
 * @param {number | null} [total] The damage to start with, in place of what was rolled.
 */
export function openDialog(messageId, tokenUuid, total) {
  const actor = /** @type {GameAid.Actor | undefined} */ (actorAt(tokenUuid));
  const entries = dropped.get(`${messageId}/${tokenUuid}`) ?? damageEntries(game.messages.get(messageId));
  if (!actor || !entries.length) throw new Error(t("write.gone"));
  opened.set(actor.uuid, { message: messageId, token: tokenUuid });
  const token = tokenAt(tokenUuid)?.object;
  // The mark goes with the damage, since another module's wrapper may pass it on to ours only later.
  actor.handleDamageDrop(
    entries.map((entry) => ({ ...entry, damage: total ?? entry.damage, token, sunderLeft: true })),
  );
}

/**
 * This must not wait: Game Aid hands one payload to each target in turn, and changes its token in between.
 * @param {GameAid.Actor} actor
 * @param {GameAid.Damage | GameAid.Damage[]} payload
 */
function identify(actor, payload) {
  const entries = [payload].flat();
  const message = messageHolding(entries[0]);
  const aimedAt = canvas?.scene?.tokens.get(transferOf(message)?.userTarget ?? "");
  const named = [/** @type {GameAid.Damage} */ (payload).token?.document, aimedAt];
  const token = named.find((candidate) => candidate?.actor?.uuid === actor.uuid) ?? tokenOf(actor);
  if (!message?.id || !token) return undefined;
  dropped.set(`${message.id}/${token.uuid}`, entries);
  const picked = entries.map((entry) => damageEntries(message).findIndex(({ id }) => id === entry.id));
  return { message: message.id, token: token.uuid, picked };
}

function leftToGameAid() {
  const { paused, injury } = tableSettings();
  if (inPreview() || paused || gameAidIsStarting()) return true;
  return injury ? injury === "game_aid" : dialogSettings().conditional_injury;
}

/**
 * @param {(request: Sunder.DropRequest) => Promise<boolean>} ask Resolves to whether the server took it.
 * @param {GameAid.Actor} actor
 * @param {GameAid.Damage | GameAid.Damage[]} payload
 * @returns {Promise<unknown> | undefined} Nothing if the drop is left to Game Aid.
 */
function takeDrop(ask, actor, payload) {
  if ([payload].flat()[0]?.sunderLeft) return undefined;
  opened.delete(actor.uuid);
  const drop = inUse() && mayApplyDamage(game.user) && identify(actor, payload);
  if (!drop) return undefined;
  opened.set(actor.uuid, { message: drop.message, token: drop.token });
  // Even then the server hears what the dialog applies, so that a card's Apply can't wound again.
  if (leftToGameAid()) return undefined;
  return ask({ type: "drop", ...drop }).then((taken) => {
    if (taken) return;
    notify("info", t("dropLeft"));
    openDialog(drop.message, drop.token);
  });
}

/** @param {GameAid.ApplyDamageDialog} dialog */
function noteApplied(dialog) {
  const hit = opened.get(dialog.actor.uuid);
  if (!hit || !inUse()) return;
  // The news rides on the chat message that the dialog posts, so it is kept while the link is down.
  stampNext({ kind: "applied", ...hit }, (message) => !message.rolls.length && !flagsOf(message).card);
}

/** @param {(request: Sunder.DropRequest) => Promise<boolean>} ask */
export function interceptDamage(ask) {
  wrap(actorPrototype(), "handleDamageDrop", (actor, [payload], proceed) => {
    return guarded(takeDrop)(ask, actor, /** @type {GameAid.Damage} */ (payload)) ?? proceed();
  });
  watch(GURPS.ApplyDamageDialog?.prototype, "resolveInjury", noteApplied);
}
