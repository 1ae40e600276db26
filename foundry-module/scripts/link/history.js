/** Which stamped messages in the chat log are settled, as the world's ledger has it. */

import { flagsOf } from "../foundry/documents.js";
import { lastOrder, ledger } from "../ledger.js";

/** How many messages the ledger names. Anything older than those is under its floor. */
const SEEN_KEPT = 2;
/** It names more while an older one is unsettled. */
const MOST_SEEN = 30;
/** Rolls from an evening that was played without the server are not worth a card each. */
const STALE_MS = 12 * 3600_000;

/** @param {ChatMessage.Implementation} message */
export function createdAt(message) {
  // Foundry's server sets the first; the second is by the author's own clock.
  return message._stats?.createdTime ?? message.timestamp;
}

/**
 * The ledger's record once this event is settled.
 * @param {string} id
 * @param {Sunder.Draft} [event] Unknown if it was sent before a reload.
 * @returns {Partial<Sunder.Ledger>}
 */
export function settling(id, event) {
  const { seen, floor, failed, turn } = ledger();
  if (event?.type === "turn") {
    const isKnown = turn?.key === event.turn.key && String(lastOrder()) === String(event.turn.order ?? []);
    return isKnown ? {} : { turn: { ...event.turn, order: undefined } };
  }
  if (failed?.id === id) return { failed: null };
  const message = game.messages.get(id);
  if (!message || seen.some((entry) => entry.id === id)) return {};
  const all = [...seen, { id, at: createdAt(message) }];
  const waiting = unsettledMessages().find((other) => other.id !== id);
  const limit = waiting ? createdAt(waiting) : Infinity;
  const passed = all.filter(({ at }, place) => place < all.length - (at < limit ? SEEN_KEPT : MOST_SEEN));
  return {
    seen: all.filter((entry) => !passed.includes(entry)),
    floor: Math.max(floor, ...passed.map(({ at }) => at)),
  };
}

/** Oldest first. */
export function unsettledMessages() {
  const { seen, floor } = ledger();
  return game.messages.contents
    .filter((message) => flagsOf(message).stamp && createdAt(message) > floor)
    .filter((message) => !seen.some(({ id }) => id === message.id))
    .sort((a, b) => createdAt(a) - createdAt(b));
}

/** How many unsettled rolls are too old to send, and the floor that passes over them. */
export function staleRolls() {
  const times = unsettledMessages()
    .map(createdAt)
    .filter((at) => Date.now() - at > STALE_MS);
  return { count: times.length, floor: times.at(-1) ?? ledger().floor };
}
