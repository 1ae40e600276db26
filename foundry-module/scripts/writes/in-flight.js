/** This tab's calls that Foundry has not answered. They outlast the link that they were made under. */

import { within } from "../waiting.js";

/** After this a call may have been lost, as when Foundry's own connection was down for a moment. */
export const PATIENCE_MS = 20_000;

/** @type {Set<Promise<unknown>>} */
const calls = new Set();
let unanswered = 0;

/**
 * @template Result
 * @param {Promise<Result>} call
 */
export function tracked(call) {
  unanswered += 1;
  const answered = call.catch(() => {}).then(() => (unanswered -= 1));
  /** @type {Promise<unknown>} */
  const over = within(PATIENCE_MS, answered).then(() => calls.delete(over));
  calls.add(over);
  return call;
}

export function anyInFlight() {
  return calls.size > 0;
}

/** If such a call was stored, this page's copy of the world lacks it. */
export function anyLost() {
  return unanswered > calls.size;
}

/** Resolves when each call has been answered, or may have been lost. */
export async function landed() {
  while (calls.size) await Promise.all(calls);
}
