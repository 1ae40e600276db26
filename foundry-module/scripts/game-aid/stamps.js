/** Game Aid's chat messages name no token, target or weapon, so the roller's browser stamps those on. */

import { withoutBlanks } from "../bounds.js";
import { STORED_VERSION } from "../constants.js";
import { followDice } from "../foundry/dice-so-nice.js";
import { flagChanges, targetUuids, tokenOf } from "../foundry/documents.js";
import { turnKey } from "../foundry/turns.js";
import { guarded, notify, t } from "../report.js";
import { inPlay } from "../settings.js";
import { fitToRuling } from "./button-messages.js";
import { damageEntries } from "./damage-messages.js";
import { takeIntent } from "./intents.js";
import { idOfModifier } from "./modifiers.js";
import { nameRoll } from "./roll-names.js";
import { watch } from "./wrapping.js";

/** A stamp whose message has not come by then never will. */
const EXPIRY_MS = 30_000;

/** @typedef {{stamp: Sunder.Stamp, intent: Sunder.Intent | undefined}} Stamped */

/** @type {(Stamped & {fits: (message: ChatMessage.Implementation) => boolean, at: number})[]} */
let waiting = [];
/** @type {Set<string>} Actors that have been told once that they need a token. */
const told = new Set();

/**
 * @param {Omit<Sunder.Stamp, "version" | "turn">} stamp
 * @returns {Sunder.Stamp}
 */
function dated(stamp) {
  return { ...stamp, version: STORED_VERSION, turn: turnKey() };
}

/**
 * Stamps the next message made in this browser that fits.
 * @param {Omit<Sunder.Stamp, "version" | "turn">} stamp
 * @param {(message: ChatMessage.Implementation) => boolean} fits
 * @param {Sunder.Intent} [intent] That of its roll.
 */
export function stampNext(stamp, fits, intent) {
  waiting.push({ fits, stamp: dated(stamp), intent, at: Date.now() });
}

/**
 * @param {Actor.Implementation | undefined} actor
 * @param {Sunder.Intent | undefined} intent
 */
function roller(actor, intent) {
  const token = intent ? intent.token : actor && tokenOf(actor);
  if (token) {
    const { row = null, parent = null, exchange = null, die, luck, prompt } = intent ?? {};
    const asked = { ...(die && { die }), ...(luck && { luck }), ...(prompt && { prompt }) };
    return { token: token.uuid, targets: targetUuids(), row, parent, exchange, ...asked };
  }
  if (actor && !told.has(actor.uuid)) notify("info", t("noToken", { name: actor.name }));
  if (actor) told.add(actor.uuid);
  return undefined;
}

/**
 * For rolls that other modules make without Game Aid's actions.
 * @param {{actor?: string | null, token?: string | null}} speaker
 */
function actorOf(speaker) {
  const actor = canvas?.scene?.tokens.get(speaker.token ?? "")?.actor;
  return actor ?? game.actors.get(speaker.actor ?? "");
}

/**
 * @param {unknown} _self
 * @param {GameAid.TargetedRoll} roll
 * @param {string | null} actorId
 * @param {string | null} tokenId
 * @param {boolean} rolledHere
 */
function onSuccessRoll(_self, roll, actorId, tokenId, rolledHere) {
  if (rolledHere !== true || !inPlay()) return;
  const speaker = { actor: actorId, token: tokenId };
  const intent = takeIntent("success", speaker, (sign) => Boolean(roll.chatthing?.includes(sign)));
  const actor = intent?.actor ?? actorOf(speaker);
  /** @param {ChatMessage.Implementation} message */
  const fits = (message) => message.speaker.actor === actorId && message.rolls[0]?.total === roll.rtotal;
  const rolled = { target: roll.finaltarget, total: roll.rtotal };
  const asked = intent?.die && roller(actor, intent);
  if (asked) {
    const modifier = roll.finaltarget - roll.origtarget;
    stampNext({ ...asked, ...rolled, kind: "asked", modifier }, fits, intent);
    return;
  }
  const name = nameRoll(actor, roll.chatthing);
  // In `[DX | Dodge]` the link names both, and `thing` the one that was rolled.
  const passedOver =
    !name?.label && roll.chatthing?.includes("|") && roll.thing?.toLowerCase() !== name?.kind;
  const who = name && !passedOver && roller(actor, intent);
  if (!who) return;
  const modifiers = (roll.targetmods ?? []).map(({ modint, desc }) => {
    const id = idOfModifier(actor, desc);
    return { value: modint, label: desc, ...(id && { id }) };
  });
  stampNext({ ...who, ...name, ...rolled, modifiers }, fits, intent);
}

/**
 * @param {ChatMessage.Implementation} message
 * @param {GameAid.Damage} damage
 * @returns {Stamped | undefined}
 */
function damageStamp(message, damage) {
  const intent = takeIntent("damage", message.speaker, (sign) => sign === damage.damageType);
  const who = roller(intent?.actor ?? actorOf(message.speaker), intent);
  // A message has no id until it is stored, and its roll has one already.
  if (intent) intent.damage = damage.id;
  const follows = intent?.carrier?.damage;
  const named = { label: intent?.label ?? null, ...(follows && { follows }) };
  return who && { stamp: dated({ ...who, kind: "damage", ...named }), intent };
}

/**
 * For plain dice that a button asked for.
 * @param {ChatMessage.Implementation} message
 * @returns {Stamped | undefined}
 */
function diceStamp(message) {
  const [roll] = message.rolls;
  // Game Aid writes the bucket's sum after the formula.
  const formula = roll?.formula.replaceAll(" ", "").replace(/[+-]+\d+$/, "");
  const intent = roll && takeIntent("dice", message.speaker, (sign) => sign === formula);
  const who = intent && inPlay() ? roller(intent.actor, intent) : undefined;
  return who && { stamp: dated({ ...who, kind: "asked", total: roll.total }), intent };
}

/** @param {ChatMessage.Implementation} message */
function waitingStamp(message) {
  waiting = waiting.filter(({ at }) => Date.now() - at < EXPIRY_MS);
  const index = waiting.findIndex(({ fits }) => fits(message));
  return index < 0 ? undefined : waiting.splice(index, 1)[0];
}

/** @param {ChatMessage.Implementation} message */
function stampMessage(message) {
  const [damage] = damageEntries(message);
  if (damage && !inPlay()) return;
  const found = damage ? damageStamp(message, damage) : (waitingStamp(message) ?? diceStamp(message));
  if (found) message.updateSource(flagChanges({ stamp: withoutBlanks(found.stamp) }));
  if (found?.intent) fitToRuling(message, found.intent);
}

export function stampRolls() {
  watch(GURPS, "setLastTargetedRoll", onSuccessRoll);
  Hooks.on("preCreateChatMessage", (message) => void guarded(stampMessage)(message));
  followDice();
}
