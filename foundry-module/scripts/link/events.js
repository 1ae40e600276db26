/** Turns stamped messages and requests into events. Both come from other browsers, so nothing in them is trusted. */

import { figure, ids, list, optionalId, optionalText, text } from "../bounds.js";
import { STORED_VERSION } from "../constants.js";
import { flagsOf, tokenAt } from "../foundry/documents.js";
import { yardsBetween } from "../foundry/geometry.js";
import { damageEntries, damageRoll, transferOf } from "../game-aid/damage-messages.js";
import { mayApplyDamage } from "../game-aid/seams.js";
import { t } from "../report.js";
import { createdAt } from "./history.js";
import { ownersOf } from "./views.js";

const LAST_SECOND = 1e11;

/**
 * @param {User.Implementation} user
 * @returns {Protocol.User}
 */
export function authorOf(user) {
  return { id: user.id ?? "", name: text(user.name), gm: user.isGM };
}

/** @param {ChatMessage.Implementation} message */
function isHidden(message) {
  return Boolean(message.blind) || message.whisper.length > 0;
}

/**
 * Whether a roll is hidden from the table, but not from the player whose roll it is.
 * @param {ChatMessage.Implementation} message
 * @param {string} token
 */
function isPrivate(message, token) {
  if (!isHidden(message) || message.blind) return false;
  const owners = ownersOf(tokenAt(token)?.actor);
  return !message.author?.isGM || message.whisper.some((user) => owners.includes(String(user)));
}

/**
 * @param {ChatMessage.Implementation} message
 * @param {Sunder.Stamp} stamp
 */
function showsThreeDice({ rolls: [roll] }, stamp) {
  const dice = roll?.dice.flatMap((die) => (die.faces === 6 ? die.results : [])) ?? [];
  const total = dice.reduce((sum, { result }) => sum + result, 0);
  return dice.length === 3 && total === stamp.total && total === roll.total;
}

/**
 * @param {ChatMessage.Implementation} message
 * @param {Sunder.Stamp} stamp
 * @returns {Protocol.AskedRoll | undefined} Nothing unless the message's dice come to what the stamp claims.
 */
function askedRoll(message, stamp) {
  const [roll] = message.rolls;
  const isPlain = stamp.target === undefined;
  const shown = isPlain ? roll?.dice.length && roll.total === stamp.total : showsThreeDice(message, stamp);
  if (!shown || !optionalText(stamp.die)) return undefined;
  return { kind: "asked", total: figure(stamp.total), modifier: isPlain ? 0 : figure(stamp.modifier) };
}

/**
 * @param {ChatMessage.Implementation} message
 * @param {Sunder.Stamp} stamp
 * @returns {Protocol.SuccessRoll | undefined} Nothing unless the message holds the 3d that the stamp claims.
 */
function successRoll(message, stamp) {
  const kind = /** @type {const} */ (["attack", "parry", "block", "dodge"]).find(
    (known) => known === stamp.kind,
  );
  if (!kind || !showsThreeDice(message, stamp)) return undefined;
  return {
    kind,
    label: optionalText(stamp.label),
    row: optionalText(stamp.row),
    ranged: stamp.ranged === true,
    target: figure(stamp.target),
    total: figure(stamp.total),
    modifiers: list(stamp.modifiers).map((item) => ({
      value: figure(Object(item).value),
      label: text(Object(item).label),
      ...(Object(item).id && { id: text(Object(item).id) }),
    })),
  };
}

/**
 * @param {ChatMessage.Implementation} message
 * @returns {Sunder.Draft}
 * @throws {Error} Saying why the stamp can't be believed.
 */
export function stampedEvent(message) {
  const stamp = /** @type {Sunder.Stamp} */ (flagsOf(message).stamp);
  const token = optionalId(stamp.token);
  if (stamp.version > STORED_VERSION) throw new Error(t("stamp.newer"));
  if (!message.author || !token) throw new Error(t("stamp.mismatch"));
  const common = { id: message.id ?? "", author: authorOf(message.author), token };
  if (stamp.kind === "applied") {
    const mayWrite =
      tokenAt(token)?.actor?.testUserPermission(message.author, "OWNER") ?? message.author.isGM;
    if (!mayApplyDamage(message.author) || !mayWrite) throw new Error(t("stamp.notAllowed"));
    return { ...common, type: "applied", message: text(stamp.message, 200) };
  }
  const read = stamp.kind === "asked" ? askedRoll : successRoll;
  const roll = stamp.kind === "damage" ? damageRoll(message) : read(message, stamp);
  if (!roll) throw new Error(t("stamp.mismatch"));
  return {
    ...common,
    type: "roll",
    roll,
    targets: ids(stamp.targets),
    turn: text(stamp.turn),
    hidden: isHidden(message),
    ...(isPrivate(message, token) && { private: true }),
    parent: optionalId(stamp.parent),
    exchange: Number.isSafeInteger(stamp.exchange) ? Math.abs(Number(stamp.exchange)) : null,
    die: optionalText(stamp.die),
    luck: stamp.luck === true,
    at: Math.max(0, Math.min(LAST_SECOND, createdAt(message) / 1000 || 0)),
  };
}

/**
 * @param {Sunder.DropRequest} request
 * @param {User.Implementation} user
 * @returns {Omit<Sunder.Draft<Protocol.DropEvent>, "id" | "author"> | undefined}
 */
function requestedDrop(request, user) {
  const message = game.messages.get(text(request.message));
  const roll = message && damageRoll(message);
  const token = optionalId(request.token);
  if (!message?.id || !roll || !token || !mayApplyDamage(user)) return undefined;
  const all = [...damageEntries(message).keys()];
  const picked = request.picked ? all.filter((place) => list(request.picked, 1000).includes(place)) : all;
  if (!picked.length) return undefined;
  const victim = tokenAt(token);
  const center = victim?.parent?.tokens.get(text(transferOf(message)?.userTarget));
  return {
    type: "drop",
    message: message.id,
    roll,
    token,
    attacker: optionalId(flagsOf(message).stamp?.token),
    hidden: isHidden(message),
    ...(picked.length < all.length && { picked }),
    ...(victim && center && { yards: figure(yardsBetween(center, victim)) }),
  };
}

/**
 * @param {Sunder.Request} request
 * @param {User.Implementation} user As Foundry vouches for them.
 * @param {string} id The asker's, so that a request that is offered to two writers is ruled on once.
 * @returns {Sunder.Draft | undefined} Nothing for a request that can't be taken.
 */
export function requestedEvent(request, user, id) {
  const common = { id: `${user.id}/${text(id, 100) || foundry.utils.randomID()}`, author: authorOf(user) };
  if (request.type === "command") {
    const tokens = game.scenes.get(text(request.scene))?.tokens.contents ?? [];
    const roster = tokens
      .filter(
        (token) =>
          token.actor && (user.isGM || !token.hidden || token.actor.testUserPermission(user, "OWNER")),
      )
      .slice(0, 1000)
      .map((token) => ({ uuid: token.uuid, name: text(token.name), owners: ownersOf(token.actor) }));
    const { selected, targets } = request;
    const bucket = list(request.bucket).map((item) => ({
      value: figure(Object(item).value),
      label: text(Object(item).label),
    }));
    return {
      ...common,
      type: "command",
      text: text(request.text),
      selected: ids(selected),
      targets: ids(targets),
      roster,
      ...(bucket.length && { bucket }),
    };
  }
  const drop = requestedDrop(request, user);
  return drop && { ...common, ...drop };
}

/**
 * The tokens that an event speaks of.
 * @param {Sunder.Draft} event
 * @returns {string[]}
 */
export function tokensNamed(event) {
  switch (event.type) {
    case "roll":
      return [event.token, ...(event.targets ?? [])];
    case "drop":
      return event.attacker ? [event.token, event.attacker] : [event.token];
    case "applied":
    case "edited":
      return [event.token];
    case "handed":
      return [event.giver, event.taker];
    case "turn":
      return [...(event.turn.current ? [event.turn.current] : []), ...(event.ended ?? [])];
    case "command":
      return [...(event.selected ?? []), ...(event.targets ?? [])];
    case "deleted":
    case "failed":
      return [];
  }
}
