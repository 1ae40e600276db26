/** Finding tokens and actors. A fighter is a token: the unlinked copies of an actor share its id. */

import { list, text } from "../bounds.js";
import { MODULE_ID } from "../constants.js";

/**
 * The scene named at the start of a token's UUID, whether or not the token is still there.
 * @param {string} uuid
 */
export function sceneOf(uuid) {
  return game.scenes.get(uuid.split(".")[1] ?? "");
}

/**
 * @param {string} uuid Any text: it may come from another browser.
 * @returns {TokenDocument.Implementation | undefined}
 */
export function tokenAt(uuid) {
  const token = sceneOf(uuid)?.tokens.get(uuid.split(".")[3] ?? "");
  return token?.uuid === uuid ? token : undefined;
}

/**
 * @param {string} uuid A token's, or a world actor's.
 * @returns {Actor.Implementation | undefined}
 */
export function actorAt(uuid) {
  const actor = game.actors.get(uuid.split(".")[1] ?? "");
  return actor?.uuid === uuid ? actor : (tokenAt(uuid)?.actor ?? undefined);
}

export function selectedTokens() {
  return (canvas?.tokens?.controlled ?? []).map((token) => token.document);
}

export function targetUuids() {
  return [...game.user.targets].map((token) => token.document.uuid);
}

/**
 * The tokens that an actor may be acting as: the selected ones if any are its own, else all on the scene.
 * @param {Actor.Implementation} actor
 * @returns {TokenDocument.Implementation[]}
 */
export function tokensOf(actor) {
  if (actor.token) return [actor.token];
  /** @param {Iterable<TokenDocument.Implementation>} [tokens] */
  const own = (tokens = []) => [...tokens].filter((token) => token.actorId === actor.id);
  const places = [own(selectedTokens()), own(canvas?.scene?.tokens), own(game.scenes.active?.tokens)];
  const found = places.find((tokens) => tokens.length) ?? [];
  // Linked tokens share one sheet, so any of them will do.
  const linked = found.find((token) => token.actorLink);
  return linked ? [linked] : found;
}

/**
 * @param {Actor.Implementation} actor
 * @returns {TokenDocument.Implementation | undefined} Nothing if it would be a guess.
 */
export function tokenOf(actor) {
  const tokens = tokensOf(actor);
  return tokens.length === 1 ? tokens[0] : undefined;
}

/**
 * Where a token is stored as being; `token.x` lags behind while it is animated.
 * @param {TokenDocument.Implementation} token
 */
export function positionOf(token) {
  return { x: token._source.x, y: token._source.y };
}

/** @param {TokenDocument.Implementation} token */
export function centerOf(token) {
  const { x, y } = token.getCenterPoint(positionOf(token));
  return { x, y };
}

/**
 * A token's owner can write its flags, and a malformed note would get every event about it refused.
 * @param {TokenDocument.Implementation} token
 * @returns {Protocol.Moved[]}
 */
export function movesOf(token) {
  /** @param {Protocol.Point | undefined} at */
  const point = (at) => {
    const [x, y] = [at?.x, at?.y].map((pixels) => (Math.abs(Number(pixels)) < 1e9 ? Number(pixels) : 0));
    return { x, y };
  };
  const moves = /** @type {(Protocol.Moved | null)[]} */ (list(flagsOf(token).moves));
  return moves.flatMap((move) => {
    const id = text(move?.id, 200);
    return id ? { id, start: point(move?.start), end: point(move?.end) } : [];
  });
}

/**
 * @param {{flags: object} | null | undefined} document
 * @returns {Sunder.Flags}
 */
export function flagsOf(document) {
  return /** @type {Record<string, Sunder.Flags> | undefined} */ (document?.flags)?.[MODULE_ID] ?? {};
}

/**
 * The ids of the latest writes to an actor, oldest first.
 * @param {{flags: object} | null | undefined} actor
 */
export function appliedTo(actor) {
  return /** @type {string[]} */ (list(flagsOf(actor).applied, Infinity));
}

/**
 * Whether an update to an actor is Sunder's own, as one that changes the writes' ids is.
 * @param {{flags?: object | null}} changes
 */
export function isOurUpdate({ flags }) {
  return "applied" in flagsOf({ flags: flags ?? {} });
}

/**
 * The part of an update that sets some of our flags and leaves the rest.
 * @param {Record<string, unknown>} flags
 * @returns {Record<string, unknown>}
 */
export function flagChanges(flags) {
  return Object.fromEntries(
    Object.entries(flags).map(([key, value]) => [`flags.${MODULE_ID}.${key}`, value]),
  );
}
