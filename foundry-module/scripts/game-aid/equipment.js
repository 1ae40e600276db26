/**
 * Tells the server when equipment changes hands, or changes under its wear. Game Aid moves an item in many
 * updates, some of them in the other owner's browser once he has agreed. So the browser that drags only says
 * what is about to move, and the GM's believes it when both sheets show it.
 */

import { figure, text } from "../bounds.js";
import { actorAt, flagsOf, tokensOf } from "../foundry/documents.js";
import { emit, listen } from "../foundry/module-socket.js";
import { authorOf } from "../link/events.js";
import { link } from "../link/link.js";
import { noteEdit } from "./edits.js";
import { layout } from "./layout.js";
import { equipmentOf } from "./rows.js";

/** How long the other player may take to accept a gift. */
const OFFER_MS = 30 * 60_000;
/** A container is one offer for itself, and one for each thing in it. */
const MOST_OFFERS = 200;
/** How long an item may be on neither sheet, where it leaves the giver's first. */
const TRANSIT_MS = 10_000;

/**
 * @typedef {object} Offer
 * @property {Sunder.Drag} drag
 * @property {User.Implementation} user
 * @property {number} at
 * @property {string} name
 * @property {string} item The id of the giver's row.
 * @property {Map<string, number>} given The giver's rows of that name before the drag.
 * @property {Map<string, number>} taken The taker's.
 * @property {number} [leftAt] When it was first missed from the giver's sheet.
 */

/** @type {Offer[]} */
let offers = [];

/**
 * The count of each row of this name, by its id.
 * @param {string} uuid
 * @param {string} name
 */
function counts(uuid, name) {
  const actor = actorAt(uuid);
  const rows = (actor ? equipmentOf(actor) : []).filter(({ row }) => row.name === name);
  return new Map(rows.map(({ row }) => [text(layout().pieceId(row)), figure(Number(row.count))]));
}

/**
 * A linked character needs no token.
 * @param {Actor.Implementation} actor
 */
function fighterOf(actor) {
  return (actor.token ?? tokensOf(actor).find((token) => token.actorLink) ?? actor).uuid;
}

/**
 * @param {Sunder.Drag} drag As another browser has it.
 * @param {User.Implementation} user
 */
function expect({ giver, taker, key }, user) {
  const drag = { giver: text(giver), taker: text(taker), key: text(key) };
  const actor = link.gathering ? actorAt(drag.giver) : undefined;
  const row = actor && equipmentOf(actor).find(({ path }) => path === drag.key)?.row;
  if (!row || !actorAt(drag.taker)) return;
  const [name, item] = [row.name, text(layout().pieceId(row))];
  const [given, taken] = [counts(drag.giver, name), counts(drag.taker, name)];
  const others = offers.filter(
    (one) => one.drag.giver !== drag.giver || one.drag.taker !== drag.taker || one.item !== item,
  );
  offers = [...others, { drag, user, at: Date.now(), name, item, given, taken }].slice(-MOST_OFFERS);
}

/**
 * @param {Offer} offer
 * @returns {Sunder.Draft | undefined} Nothing until one sheet has lost what the other has gained.
 */
function handed({ drag, user, name, item, given, taken }) {
  const [giver, taker] = [actorAt(drag.giver), actorAt(drag.taker)];
  const left = counts(drag.giver, name).get(item) ?? 0;
  const count = (given.get(item) ?? 0) - left;
  const [into] =
    [...counts(drag.taker, name)].find(([id, now]) => now - (taken.get(id) ?? 0) === count) ?? [];
  if (!giver || !taker || count < 1 || into === undefined) return undefined;
  return {
    type: "handed",
    id: foundry.utils.randomID(),
    author: authorOf(user),
    giver: fighterOf(giver),
    taker: fighterOf(taker),
    name: text(name),
    item,
    into,
    count,
    kept: left > 0,
    merged: taken.has(into),
  };
}

/**
 * The server must not take such an item for lost, and give its wear to a spare.
 * @param {Offer} offer
 */
function isInTransit(offer) {
  if (counts(offer.drag.giver, offer.name).has(offer.item)) return false;
  offer.leftAt ??= Date.now();
  return Date.now() - offer.leftAt < TRANSIT_MS;
}

/** @param {Actor.Implementation} actor */
function onChange(actor) {
  if (!link.gathering) return;
  const open = offers.filter(({ at }) => Date.now() - at < OFFER_MS);
  offers = [];
  for (const offer of open) {
    const event = handed(offer);
    if (event) link.outbox.add({ event, at: Date.now() });
    else offers.push(offer);
  }
  const isTaker = link.outbox.entries.some(
    ({ event }) => event.type === "handed" && event.taker === fighterOf(actor),
  );
  if (offers.some((offer) => actorAt(offer.drag.giver)?.uuid === actor.uuid && isInTransit(offer))) return;
  // Game Aid empties a list before it writes it anew.
  if ((isTaker || flagsOf(actor).wear?.length) && equipmentOf(actor).length) noteEdit(fighterOf(actor));
}

export function followEquipment() {
  layout().watchDrags((drag) => {
    expect(drag, game.user);
    emit({ type: "drag", drag });
  });
  if (!game.user.isGM) return;
  listen((packet, sender) => packet.type === "drag" && expect(Object(packet.drag), sender));
  layout().watchEquipment(onChange);
}
