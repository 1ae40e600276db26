/**
 * Seeing a token's movement to its end. A Region's edge is a checkpoint: Foundry stores the way that far, and
 * then goes on by itself, unless the Region pauses or stops it. `update` answers at the first checkpoint, as
 * `move` does on Foundry 13. On 14, `move` does not answer while the movement is paused.
 */

import { Bell, within } from "../waiting.js";

/** @param {TokenDocument.Implementation} token */
const isUnderWay = (token) => ["pending", "paused"].includes(token.movement.state);

/**
 * Resolves when the token is at rest. Time counts from the first checkpoint, so a slow call is waited out.
 * @param {TokenDocument.Implementation} token
 * @param {number} patienceMs After this, the movement is stopped where it is.
 * @param {Promise<unknown>} [call] The call that moves it.
 */
export async function comeToRest(token, patienceMs, call = Promise.resolve()) {
  const bell = new Bell();
  const ring = () => bell.ring();
  // The community's types for Foundry 13 lack these hooks.
  const hooks = /** @type {"updateToken"[]} */ (/** @type {string[]} */ (["moveToken", "stopToken"]));
  const listeners = hooks.map((hook) => Hooks.on(hook, ring));
  let answered = false;
  const answer = call.then(() => (answered = true));
  // It may fail while something else is awaited.
  answer.catch(() => {});
  try {
    const earlier = token.movement.id;
    const hasSetOut = () => token.movement.id !== earlier && isUnderWay(token);
    while (!answered && !hasSetOut()) await Promise.race([answer, bell.wait()]);
    const deadline = Date.now() + patienceMs;
    while (isUnderWay(token) && Date.now() < deadline) await within(deadline - Date.now(), bell.wait());
    // Only whoever began a movement may stop it.
    if (isUnderWay(token) && !(token.movement.user.isSelf && token.stopMovement())) return;
    await answer;
  } finally {
    hooks.forEach((hook, nth) => Hooks.off(hook, listeners[nth]));
  }
}
