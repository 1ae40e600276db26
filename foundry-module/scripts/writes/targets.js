/** The documents that a finished write has made, changed or deleted. */

import { actorAt, flagChanges, sceneOf } from "../foundry/documents.js";
import { pathsSet } from "./actor.js";
import { sceneWith } from "./marker.js";
import { effectId } from "./statuses.js";

/** @typedef {[uuid: string, paths: string[]]} Target With the paths that the write sets there. */

/** Those of a card that is kept whole, and of one that is kept in lines. */
const CARD_PARTS = [
  "version",
  "write",
  "gm_html",
  "actions",
  "all",
  "gm",
  "lines",
  "number",
  "user",
  "doubtful",
];

/** @param {string[]} keys */
const ours = (...keys) => keys.flatMap((key) => Object.keys(flagChanges({ [key]: null })));

/**
 * An effect or an Item that it deleted is left out: a player may delete the like by hand.
 * @param {Protocol.ActorWrite} write
 * @returns {Target[]}
 */
function onActor(write) {
  const actor = actorAt(write.target);
  if (!actor) return [];
  const effects = Object.keys(write.statuses ?? {}).map((id) => actor.effects.get(effectId(write.id, id)));
  const items = (write.rows ?? []).map(({ uuid }) => actor.items.get(uuid));
  const made = [...effects, ...items].filter((one) => one !== undefined);
  return [
    [actor.uuid, pathsSet(actor, write)],
    ...made.map(({ uuid }) => /** @type {Target} */ ([uuid, []])),
  ];
}

/**
 * @param {Protocol.Write} write
 * @returns {Target[]}
 */
export function targetsOf(write) {
  switch (write.type) {
    case "actor":
      return onActor(write);
    case "move":
      return [[write.target, ["x", "y", ...ours("moves", "write")]]];
    case "place":
      return [[write.target, ours("placed", "write")]];
    case "mark":
    case "unmark": {
      const scene = sceneWith(write.marker) ?? sceneOf(write.near);
      return scene ? [[`${scene.uuid}.Drawing.${write.marker}`, ["hidden"]]] : [];
    }
    case "card":
    case "uncard": {
      const parts = CARD_PARTS.map((part) => `card.${part}`);
      return [[`ChatMessage.${write.card}`, ["content", "whisper", ...ours(...parts)]]];
    }
    default:
      return [];
  }
}
