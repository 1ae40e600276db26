/** Game Aid may migrate the world after Foundry is ready. It saves each actor whole, over any write of ours. */

import { layout } from "./layout.js";

let hasStarted = false;
/** @type {(() => void) | undefined} */
let waiting;

export function gameAidIsStarting() {
  return Boolean(layout().readyHook) && !hasStarted;
}

/** Call this before Foundry is ready, since Game Aid hears of that first. */
export function listenForGameAid() {
  const hook = /** @type {"ready" | undefined} */ (layout().readyHook);
  if (!hook) return;
  Hooks.once(hook, () => {
    hasStarted = true;
    waiting?.();
  });
}

/** @param {() => void} begin */
export function whenGameAidIsReady(begin) {
  if (gameAidIsStarting()) waiting = begin;
  else begin();
}
