/** Foundry lets a player change any flag on their own actor. The GM's browser puts ours back. */

import { MODULE_ID } from "../constants.js";
import { guarded, notify, t } from "../report.js";
import { flagChanges, flagsOf } from "./documents.js";
import { deletion } from "./versions.js";

/** @type {Map<string, Sunder.Flags>} Our flags as a GM last left them, by actor UUID. */
const trusted = new Map();
/** @type {Map<string, Sunder.Flags>} The same, for the actors whose flags are not yet put back. */
const tampered = new Map();

/** @param {Actor.Implementation} actor */
export function trustedFlags(actor) {
  return tampered.get(actor.uuid) ?? flagsOf(actor);
}

/** @type {Promise<unknown>} */
let restoring = Promise.resolve();

/** Resolves when nothing is being put back, which would otherwise undo a ruling's write. */
export function flagsRestored() {
  return restoring;
}

/** @param {Actor.Implementation | null | undefined} actor */
function remember(actor) {
  if (actor && !tampered.has(actor.uuid)) trusted.set(actor.uuid, foundry.utils.deepClone(flagsOf(actor)));
}

/**
 * A world actor's flags show through on its unlinked copies.
 * @param {Actor.Implementation} actor
 */
function rememberWithCopies(actor) {
  remember(actor);
  if (actor.isToken || !actor.hasPlayerOwner) return;
  for (const scene of game.scenes) {
    for (const token of scene.tokens)
      if (token.actorId === actor.id && !token.actorLink) remember(token.actor);
  }
}

/** @param {Actor.Implementation} actor */
function differences(actor) {
  const was = /** @type {Record<string, unknown>} */ (trusted.get(actor.uuid) ?? flagsOf(actor));
  const now = /** @type {Record<string, unknown>} */ (flagsOf(actor));
  /** @type {Record<string, unknown>} */
  const changes = {};
  for (const key of new Set([...Object.keys(was), ...Object.keys(now)])) {
    if (!(key in was)) Object.assign(changes, deletion(`flags.${MODULE_ID}`, key));
    else if (JSON.stringify(was[key]) !== JSON.stringify(now[key])) {
      Object.assign(changes, flagChanges({ [key]: was[key] }));
    }
  }
  return changes;
}

/** @param {Actor.Implementation} actor */
async function putBack(actor) {
  try {
    const changes = differences(actor);
    if (Object.keys(changes).length) await actor.update(changes);
  } finally {
    if (!Object.keys(differences(actor)).length) tampered.delete(actor.uuid);
  }
}

/**
 * @param {Actor.Implementation | null | undefined} actor
 * @param {string} userId
 */
function check(actor, userId) {
  if (!actor) return;
  const user = game.users.get(userId);
  const intact = !Object.keys(differences(actor)).length;
  if (intact) tampered.delete(actor.uuid);
  if (user?.isGM) rememberWithCopies(actor);
  else if (!intact) {
    const known = tampered.has(actor.uuid);
    tampered.set(actor.uuid, trusted.get(actor.uuid) ?? {});
    if (!game.user.isActiveGM) return;
    if (!known) notify("warn", t("flagsPutBack", { user: user?.name ?? userId, actor: actor.name }));
    restoring = restoring.then(guarded(() => putBack(actor)));
  }
}

export function guardFlags() {
  for (const actor of game.actors) rememberWithCopies(actor);
  Hooks.on("createActor", (actor) => guarded(remember)(actor));
  Hooks.on("createToken", (token) => guarded(remember)(token.actorLink ? null : token.actor));
  Hooks.on("updateActor", (actor, _changes, _options, userId) => guarded(check)(actor, userId));
  // An unlinked token's actor can also be changed through the token itself.
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    if ("delta" in changes) guarded(check)(token.actor, userId);
    else if ("actorLink" in changes || "actorId" in changes) guarded(remember)(token.actor);
  });
}
