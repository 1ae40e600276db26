/** Tokens and their sheets as the server sees them, read at the moment an event is sent. */

import { json, text } from "../bounds.js";
import { CATALOG } from "../catalog.js";
import { movesOf, positionOf, tokenAt } from "../foundry/documents.js";
import { trustedFlags } from "../foundry/flag-guard.js";
import { cutSheet } from "../game-aid/rows.js";

/** @param {TokenDocument.Implementation} token */
export function ownersOf(token) {
  const players = game.users.filter(
    (user) => !user.isGM && Boolean(token.actor?.testUserPermission(user, "OWNER")),
  );
  return players.map((user) => user.id);
}

/**
 * @param {TokenDocument.Implementation} token
 * @param {Actor.Implementation} actor
 * @param {Protocol.Welcome} welcome
 * @returns {Protocol.TokenView}
 */
function viewOf(token, actor, { fields, live }) {
  const flags = Object.entries(trustedFlags(actor)).filter(([key]) => key !== "applied");
  return {
    uuid: token.uuid,
    name: text(token.name),
    actor: `Actor.${token.actorId}`,
    linked: token.actorLink,
    owners: ownersOf(token),
    hidden: token.hidden,
    viewed: Boolean(token.object),
    at: positionOf(token),
    moves: movesOf(token),
    statuses: [...actor.statuses],
    live: Object.fromEntries(live.map((path) => [path, foundry.utils.getProperty(actor, path)])),
    flags: Object.fromEntries(flags),
    sheet: json(cutSheet(actor, fields)),
  };
}

/**
 * @param {string[]} uuids The most needed first, since there is a limit.
 * @param {Protocol.Welcome} welcome
 */
export function viewsOf(uuids, welcome) {
  /** @type {{tokens: Protocol.TokenView[], absent: string[]}} */
  const views = { tokens: [], absent: [] };
  for (const uuid of [...new Set(uuids)].slice(0, CATALOG.maxTokens)) {
    const token = tokenAt(uuid);
    if (token?.actor) views.tokens.push(viewOf(token, token.actor, welcome));
    else views.absent.push(uuid);
  }
  return views;
}
