/**
 * Remembers who set out to roll what. Game Aid knows the actor and the row when a roll begins, and has
 * forgotten both by the time it writes the chat message, perhaps a confirmation dialog later.
 */

import { flagsOf, tokenAt, tokenOf } from "../foundry/documents.js";
import { clickedDamageLabel } from "./roll-names.js";
import { labelOf } from "./rows.js";
import { DAMAGE_ACTIONS, ROLL_ACTIONS } from "./seams.js";
import { watch } from "./wrapping.js";

/** A damage roll's message is written a moment after its action has returned. */
const LINGER_MS = 5000;

/** @type {Sunder.Intent[]} Oldest first. */
const intents = [];
/** @type {WeakMap<object, Sunder.Origin>} By the click's event, which Game Aid hands down through a roll. */
const origins = new WeakMap();

/**
 * Makes a Game Aid roll as this token, whoever is selected.
 * @param {string} otf
 * @param {TokenDocument.Implementation} token
 * @param {number | null} exchange
 */
export function rollAs(otf, token, exchange) {
  const event = { shiftKey: false, ctrlKey: false, data: {} };
  origins.set(event, { token, exchange });
  return GURPS.executeOTF(otf, false, event, token.actor);
}

/**
 * The damage link under an attack would roll as the base actor, or as whoever is selected.
 * @param {unknown} _self
 * @param {GameAid.Call} call
 */
function rollAsAttacker(_self, call) {
  const clicked = call.event?.target;
  if (!call.event || !(clicked instanceof Element)) return;
  const parent = game.messages.get(
    clicked.closest("[data-message-id]")?.getAttribute("data-message-id") ?? "",
  );
  const stamp = flagsOf(parent).stamp;
  if (stamp?.kind !== "attack") return;
  const token = tokenAt(String(stamp.token));
  if (!token?.actor?.isOwner) return;
  call.actor = token.actor;
  origins.set(call.event, { token, parent: parent?.id, row: stamp.row });
}

/** @param {Sunder.Intent} intent */
function forget(intent) {
  if (intents.includes(intent)) intents.splice(intents.indexOf(intent), 1);
}

/**
 * @param {boolean} damage
 * @param {GameAid.Call} call
 */
function begin(damage, { action, actor, event, calcOnly }) {
  if (calcOnly || action.calcOnly || actor?.documentName !== "Actor") return undefined;
  const origin = event ? origins.get(event) : undefined;
  /** @type {Sunder.Intent} */
  const intent = {
    damage,
    actor,
    token: tokenOf(actor),
    row: action.itemPath?.replace(/^@/, ""),
    label: action.att ? labelOf(action.att) : clickedDamageLabel(event?.target),
    damageType: action.damagetype,
    returned: false,
    ...origin,
  };
  intents.push(intent);
  const wasStopped = GURPS.stopActions;
  return async (/** @type {unknown} */ result) => {
    const rolled = await Promise.resolve(result).catch(() => false);
    const canceled = !rolled || (GURPS.stopActions && !wasStopped);
    intent.returned = true;
    if (damage && !canceled) setTimeout(() => forget(intent), LINGER_MS);
    else forget(intent);
  };
}

/**
 * The row whose damage this actor is about to roll, if it is known.
 * @param {Actor.Implementation} actor
 */
export function damageLabel(actor) {
  return intents.findLast((intent) => intent.damage && intent.actor === actor && !intent.returned)?.label;
}

/**
 * The intent behind a roll that has just been made, which is then used up.
 * @param {{actor?: string | null, token?: string | null}} speaker
 * @param {string} [damageType] Given for a damage roll.
 */
export function takeIntent(speaker, damageType) {
  let fitting = intents.filter(
    ({ damage, actor }) => damage === (damageType !== undefined) && actor.id === speaker.actor,
  );
  /** @param {(intent: Sunder.Intent) => boolean} test */
  const prefer = (test) => {
    if (fitting.some(test)) fitting = fitting.filter(test);
  };
  prefer(({ token }) => token?.id === speaker.token);
  prefer((intent) => intent.damageType === damageType);
  const intent = fitting.find(({ returned }) => returned) ?? fitting.at(-1);
  if (intent) forget(intent);
  return intent;
}

export function watchIntents() {
  watch(GURPS.actionFuncs, "attackdamage", rollAsAttacker);
  for (const type of [...ROLL_ACTIONS, ...DAMAGE_ACTIONS]) {
    const damage = DAMAGE_ACTIONS.includes(type);
    watch(GURPS.actionFuncs, type, (_self, /** @type {GameAid.Call} */ call) => begin(damage, call));
  }
}
