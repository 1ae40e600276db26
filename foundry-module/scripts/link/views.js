/** Tokens and their sheets as the server sees them, read at the moment an event is sent. */

import { ids, json, text } from "../bounds.js";
import { CATALOG } from "../catalog.js";
import { actorAt, movesOf, positionOf, tokenAt } from "../foundry/documents.js";
import { trustedFlags } from "../foundry/flag-guard.js";
import { layout } from "../game-aid/layout.js";
import { cutSheet } from "../game-aid/rows.js";
import { fitted, roomBeside } from "./fitting.js";
import { lingering } from "./lingering.js";

/** @param {Actor.Implementation | null | undefined} actor */
export function ownersOf(actor) {
  const players = game.users.filter(
    (user) => !user.isGM && Boolean(actor?.testUserPermission(user, "OWNER")),
  );
  return players.map((user) => user.id);
}

/**
 * A world actor, as if it were a linked token on no scene.
 * @param {Actor.Implementation} actor
 * @param {Protocol.Welcome} welcome
 * @returns {Protocol.TokenView}
 */
function actorView(actor, { fields, live, can }) {
  const inactive = actor.effects.filter((effect) => !effect.active);
  const lapsed = ids(inactive.flatMap((effect) => [...effect.statuses]));
  const flags = Object.entries(trustedFlags(actor)).filter(([key]) => key !== "applied");
  return {
    uuid: actor.uuid,
    name: text(actor.name),
    actor: actor.uuid,
    linked: true,
    owners: ownersOf(actor),
    viewed: false,
    statuses: [...actor.statuses],
    ...(can?.includes("lapsed") && lapsed.length && { lapsed }),
    live: Object.fromEntries(live.map((path) => [path, layout().live(actor, path)])),
    flags: Object.fromEntries(flags),
    sheet: json(cutSheet(actor, fields)),
  };
}

/** @param {TokenDocument.Implementation} token */
function tokenView(token) {
  return {
    uuid: token.uuid,
    name: text(token.name),
    actor: `Actor.${token.actorId}`,
    linked: token.actorLink,
    hidden: token.hidden,
    viewed: Boolean(token.object),
    at: positionOf(token),
    moves: movesOf(token),
  };
}

/**
 * All that an event is told of the world, cut to what fits in one frame beside it.
 * @param {Sunder.Draft} event
 * @param {string[]} needed What the server has asked for, in that order.
 * @param {string[]} named The other tokens that it may want, the likeliest first, since there is a limit.
 * @param {Protocol.Welcome} welcome
 */
export function viewsOf(event, needed, named, welcome) {
  /** @type {Protocol.TokenView[]} */
  const views = [];
  /** @type {string[]} */
  const absent = [];
  const uuids = new Set([...needed.map((name) => name.replace(CATALOG.sheetSuffix, "")), ...named]);
  for (const uuid of [...uuids].slice(0, CATALOG.maxTokens)) {
    const token = tokenAt(uuid);
    const actor = token || welcome.can?.includes("actors") ? actorAt(uuid) : undefined;
    if (actor) views.push({ ...actorView(actor, welcome), ...(token && tokenView(token)) });
    else absent.push(uuid);
  }
  const surveyed = event.type === "turn" && welcome.can?.includes("lingering");
  const rest = { absent, ...(surveyed && { lingering: lingering() }) };
  return { ...rest, tokens: fitted(views, needed, roomBeside({ ...event, ...rest }), welcome) };
}
