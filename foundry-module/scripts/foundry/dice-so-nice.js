/**
 * Waiting for the dice that Dice So Nice shows. Each browser throws its own, or none, by its user's settings, so
 * the roller's says when its dice have landed.
 *
 * Its `waitFor3DAnimationByMessageID` is no use here: in version 5 it never ends for dice that have already
 * landed or were not thrown. The mark that it puts on a message tells both.
 */

import { text } from "../bounds.js";
import { MODULE_ID } from "../constants.js";
import { guarded } from "../report.js";
import { Bell, within } from "../waiting.js";
import { flagsOf } from "./documents.js";
import { emit, listen, thisTab } from "./module-socket.js";

/** Rolls may be thrown one after another, so this counts from the last that landed. */
const THROW_MS = 10_000;
/** The longest wait of all, which dice that their roller must throw by hand are given. */
const LONGEST_MS = 30_000;
const KEPT_REPORTS = 100;
/** In the options of a message's creation, the tab that made it and will say when its dice have landed. */
const THROWN_IN = `${MODULE_ID}-thrown-in`;

/** Rings at anything that can end a wait. */
const bell = new Bell();
/** @type {WeakMap<ChatMessage.Implementation, string>} The user whose report is awaited. */
const rollers = new WeakMap();
/** @type {string[]} Each is a user's id and a message's. */
let reports = [];
let lastLanding = 0;

/**
 * A hidden tab keeps its dice until it is seen again.
 * @param {ChatMessage.Implementation} message
 */
function fliesHere(message) {
  return !document.hidden && Boolean(Reflect.get(message, "_dice3danimating"));
}

/** @param {ChatMessage.Implementation} message */
function fliesForRoller(message) {
  const roller = game.users.get(rollers.get(message) ?? "");
  return Boolean(roller?.active) && !reports.includes(`${roller?.id}/${message.id}`);
}

/**
 * @param {string} id A message's.
 * @param {number} since
 * @param {(message: ChatMessage.Implementation) => boolean} flies
 */
async function waitWhile(id, since, flies) {
  // Dice So Nice marks the message in its own listener, which may run after ours.
  await Promise.resolve();
  for (let message; (message = game.messages.get(id)) && flies(message); ) {
    const byHand = foundry.utils.hasProperty(message.flags, "dice-so-nice.interactiveThrow");
    const usual = byHand ? Infinity : Math.max(since, lastLanding) + THROW_MS;
    const left = Math.min(usual, since + LONGEST_MS) - Date.now();
    if (left <= 0) return;
    await within(left, bell.wait());
  }
}

/**
 * A card or a changed sheet would give the roll away while its dice are still tumbling.
 * @param {Sunder.Entry} entry
 */
export function diceLanded({ event, at }) {
  return waitWhile(event.id, at, (message) => fliesHere(message) || fliesForRoller(message));
}

/** @type {Set<Promise<void>>} A wait for each of Sunder's rolls that this browser is throwing. */
const throws = new Set();

/** @returns {Promise<unknown> | undefined} The landing of the dice that this browser now shows, if it shows any. */
export function diceInSight() {
  return throws.size ? Promise.all(throws) : undefined;
}

function noteLanding() {
  lastLanding = Date.now();
  bell.ring();
}

/**
 * @param {ChatMessage.Implementation} message
 * @param {object} options
 * @param {string} userId
 */
async function followRoll(message, options, userId) {
  if (!message.id || !flagsOf(message).stamp) return;
  const tab = Reflect.get(options, THROWN_IN);
  if (tab && tab !== thisTab()) rollers.set(message, userId);
  if (!game.dice3d) return;
  const landed = waitWhile(message.id, Date.now(), fliesHere);
  throws.add(landed);
  await landed.finally(() => throws.delete(landed));
  if (tab === thisTab()) emit({ type: "landed", message: message.id });
}

/** For every browser. */
export function followDice() {
  Hooks.on("preCreateChatMessage", (message, _data, options) => {
    if (game.dice3d && message.isRoll) Reflect.set(options, THROWN_IN, thisTab());
  });
  Hooks.on("createChatMessage", (...args) => void guarded(followRoll)(...args));
  // The community's types know only Foundry's own hooks.
  Hooks.on(/** @type {"ready"} */ (/** @type {string} */ ("diceSoNiceRollComplete")), noteLanding);
  listen((packet, sender) => {
    if (packet.type !== "landed") return;
    reports = [...reports, `${sender.id}/${text(packet.message)}`].slice(-KEPT_REPORTS);
    noteLanding();
  });
  Hooks.on("deleteChatMessage", () => bell.ring());
  Hooks.on("userConnected", () => bell.ring());
  document.addEventListener("visibilitychange", () => bell.ring());
}
