/** This tab's calls that Foundry has not answered. They outlast the link that they were made under. */

import { BEHIND, Closed } from "../link/channel.js";
import { within } from "../waiting.js";

/** After this a call may have been lost, as when Foundry's own connection was down for a moment. */
export const PATIENCE_MS = 20_000;

/** @type {Set<Promise<unknown>>} Each ends when its call is answered, or at the end of our patience. */
const waits = new Set();
/** @type {Set<Promise<unknown>>} The calls that outlasted it. If one was stored, this page's copy lacks it. */
const lost = new Set();
/** @type {Map<string, string>} What each write was last tried with, by its id. */
const tried = new Map();

/**
 * @template Result
 * @param {Promise<Result>} call
 */
export function tracked(call) {
  const answered = call.catch(() => {}).then(() => lost.delete(call) || true);
  /** @type {Promise<unknown>} */
  const wait = within(PATIENCE_MS, answered).then((inTime) => {
    if (!inTime) lost.add(call);
    waits.delete(wait);
  });
  waits.add(wait);
  return call;
}

export function anyInFlight() {
  return waits.size > 0;
}

export function anyLost() {
  return lost.size > 0;
}

/** Resolves when each call has been answered, or may have been lost. */
export async function landed() {
  while (waits.size) await Promise.all(waits);
}

/**
 * Begins work anew each time that our patience ends, until any try at it is done.
 * @param {() => Promise<unknown>} work Safe to repeat.
 * @param {number} mostTries
 * @param {() => Promise<unknown>} [laterCall] Foundry must answer one of these before the next try.
 * @returns {Promise<boolean>} False if none was done.
 */
export async function untilAnswered(work, mostTries, laterCall) {
  /** @type {Promise<string>[]} */
  const tries = [];
  /** @param {Promise<string>[]} others */
  const first = (...others) => within(PATIENCE_MS, Promise.race([...tries, ...others]));
  while (tries.length < mostTries) {
    tries.push(work().then(() => "done"));
    let heard = await first();
    while (!heard && laterCall) heard = await first(laterCall().then(() => "later"));
    if (heard === "done") return true;
  }
  return false;
}

/**
 * If somebody has changed the figures since a try that was never answered, there is no telling whether they include it.
 * @param {string} write Its id.
 * @param {object} figures
 * @throws {Closed} Then.
 */
export function mustMatchEarlierTry(write, figures) {
  const now = JSON.stringify(figures);
  if (anyLost() && (tried.get(write) ?? now) !== now) throw new Closed(BEHIND);
  tried.set(write, now);
}

/** For when a ruling is finished: whatever was lost of it has been done again. */
export function forgetLost() {
  lost.clear();
  tried.clear();
}
