/**
 * Remembers who set out to roll what. Game Aid knows the actor and the row when a roll begins, and has
 * forgotten both by the time it writes the chat message, perhaps a confirmation dialog later.
 */

import { flagsOf, tokenAt, tokenOf } from "../foundry/documents.js";
import { layout } from "./layout.js";
import { clickedDamageLabel } from "./roll-names.js";
import { labelOf } from "./rows.js";
import { DAMAGE_ACTIONS, DICE_ACTION, ROLL_ACTIONS } from "./seams.js";
import { watch } from "./wrapping.js";

/** The message of a damage roll, or of plain dice, is written a moment after its action has returned. */
const LINGER_MS = 5000;

/** @type {Sunder.Intent[]} Oldest first. */
const intents = [];
/** @type {WeakMap<object, Sunder.Origin>} By the click's event, which Game Aid hands down through a roll. */
const origins = new WeakMap();
/** @type {WeakSet<object>} The events whose roll has been made. */
const made = new WeakSet();
/** @type {WeakMap<GameAid.Action, Sunder.Intent>} By the `2 burn` of `1d cut, 2 burn`, the roll before it. */
const carriers = new WeakMap();

/**
 * Makes a Game Aid roll as the origin's token, whoever is selected.
 * @param {string} otf
 * @param {Sunder.Origin} origin
 * @param {Event} [click] Its keys make the roll private or blind, as on a sheet.
 * @returns {Promise<boolean>} False if it was canceled or refused.
 */
export async function rollAs(otf, origin, click) {
  const { shiftKey = false, ctrlKey = false, altKey = false } = click instanceof MouseEvent ? click : {};
  const event = { shiftKey, ctrlKey, altKey, data: {} };
  origins.set(event, origin);
  // Game Aid leaves this set after a Cancel, and for some damage it is the only sign of one.
  GURPS.stopActions = false;
  const succeeded = await layout().withLooseNames(() =>
    GURPS.executeOTF(otf, false, event, origin.token?.actor ?? null),
  );
  return made.has(event) || (succeeded && !GURPS.stopActions);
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

/**
 * What the finished roll will show of this action: a part of its link, its formula or its type of damage.
 * @param {GameAid.Action} action
 * @param {string | undefined} otf
 */
function signOf({ type, formula, damagetype }, otf) {
  if (type === "weapon-parry") return "@P:";
  if (type === "weapon-block") return "@B:";
  if (type === "attribute") return otf && `@${otf}]`;
  return type === DICE_ACTION ? formula?.replace("!", "") : damagetype;
}

/** @param {Sunder.Intent} intent */
function forget(intent) {
  if (intents.includes(intent)) intents.splice(intents.indexOf(intent), 1);
}

/**
 * @param {Sunder.Intent["kind"]} kind
 * @param {GameAid.Call} call
 */
function begin(kind, call) {
  const { action, actor, event, calcOnly, originalOtf } = call;
  if (calcOnly || action.calcOnly || actor?.documentName !== "Actor") return undefined;
  const origin = event ? origins.get(event) : undefined;
  if (kind === "dice" && !origin?.die) return undefined;
  // Linked damage goes on to a second roll, which is for the same exchange and is not the die asked for.
  if (event && origin) origins.set(event, { ...origin, die: null, luck: false });
  const carrier = carriers.get(action);
  /** @type {Sunder.Intent} */
  const intent = {
    kind,
    actor,
    event,
    token: tokenOf(actor),
    row: layout().clickedRow(call),
    label: action.att ? labelOf(layout().attackRow(action.att)) : clickedDamageLabel(event?.target),
    sign: signOf(action, originalOtf),
    returned: false,
    ...origin,
    // Game Aid tells follow-on damage nothing of its row, and the selection may have changed meanwhile.
    ...(carrier && { carrier, token: carrier.token, row: carrier.row, label: carrier.label }),
  };
  if (kind === "damage" && action.next) carriers.set(action.next, intent);
  intents.push(intent);
  const wasStopped = GURPS.stopActions;
  return async (/** @type {unknown} */ result) => {
    const rolled = await Promise.resolve(result).catch(() => false);
    const canceled = !rolled || (GURPS.stopActions && !wasStopped);
    intent.returned = true;
    if (kind !== "success" && !canceled) setTimeout(() => forget(intent), LINGER_MS);
    else forget(intent);
  };
}

/** @param {GameAid.Action | undefined} action */
export function isFollowOn(action) {
  return action !== undefined && carriers.has(action);
}

/**
 * The row whose damage this actor is about to roll, if it is known.
 * @param {Actor.Implementation} actor
 */
export function damageLabel(actor) {
  return intents.findLast((intent) => intent.kind === "damage" && intent.actor === actor && !intent.returned)
    ?.label;
}

/**
 * The intent behind a roll that has just been made, which is then used up.
 * @param {Sunder.Intent["kind"]} kind
 * @param {{actor?: string | null, token?: string | null}} speaker
 * @param {(sign: string) => boolean} shows Whether the roll shows an intent's sign.
 */
export function takeIntent(kind, speaker, shows) {
  /** @param {Sunder.Intent} intent */
  const shown = ({ sign }) => sign === undefined || shows(sign);
  let fitting = intents.filter((intent) => intent.kind === kind && intent.actor.id === speaker.actor);
  // While a button's dialog is open, the same fighter may roll something else.
  if (kind !== "damage")
    fitting = fitting.filter((intent) => shown(intent) || !(intent.exchange || intent.die));
  /** @param {(intent: Sunder.Intent) => boolean} test */
  const prefer = (test) => {
    if (fitting.some(test)) fitting = fitting.filter(test);
  };
  prefer(({ token }) => token?.id === speaker.token);
  prefer(shown);
  // Follow-on damage has begun by the time that its carrier's message is written.
  prefer(({ carrier }) => !carrier || !intents.includes(carrier));
  const intent = fitting.find(({ returned }) => returned) ?? fitting.at(-1);
  if (intent) forget(intent);
  if (intent?.event) made.add(intent.event);
  return intent;
}

export function watchIntents() {
  watch(GURPS.actionFuncs, "attackdamage", rollAsAttacker);
  /** @type {[Sunder.Intent["kind"], string[]][]} */
  const kinds = [
    ["success", ROLL_ACTIONS],
    ["damage", DAMAGE_ACTIONS],
    ["dice", [DICE_ACTION]],
  ];
  for (const [kind, types] of kinds) {
    for (const type of types)
      watch(GURPS.actionFuncs, type, (_self, /** @type {GameAid.Call} */ call) => begin(kind, call));
  }
}
