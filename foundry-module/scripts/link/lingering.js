/** Finds who bears something whose end only the journal knows, for a server that has lost its journal. */

import { list } from "../bounds.js";
import { CATALOG } from "../catalog.js";
import { flagsOf } from "../foundry/documents.js";

const MOST = 1000;

/** @param {Actor.Implementation} actor */
function bearsAnything(actor) {
  const { statuses, badgeCommands, lastingModifiers } = CATALOG.lingering;
  const { modifiers, declared, badges } = /** @type {Record<string, unknown>} */ (flagsOf(actor));
  return (
    statuses.some((status) => actor.statuses.has(status)) ||
    list(declared).length > 0 ||
    list(modifiers).some((one) => !lastingModifiers.includes(Object(one).id)) ||
    list(badges).some((one) => badgeCommands.includes(String(Object(one).command).split(" ")[0]))
  );
}

/** @param {unknown} data */
function wasWrittenTo(data) {
  return Object.keys(flagsOf(Object(data))).length > 0;
}

/** The UUIDs of world actors and unlinked tokens, on any scene. One that we never wrote to has nothing of ours. */
export function lingering() {
  const actors = game.actors.filter((actor) => wasWrittenTo(actor) && bearsAnything(actor));
  // The stored delta comes first, so that Foundry need not build an actor for every token of every scene.
  const tokens = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter((token) => !token.actorLink && wasWrittenTo(token._source.delta))
    .filter((token) => token.actor && bearsAnything(token.actor));
  return [...actors, ...tokens].slice(0, MOST).map(({ uuid }) => uuid);
}
