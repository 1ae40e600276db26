/** What Game Aid does with statuses of its own accord. */

import { dialogSettings } from "./dialog-settings.js";

/**
 * A character has one posture at a time.
 * @param {ActiveEffect.Implementation} effect
 */
export function isPosture(effect) {
  return foundry.utils.getProperty(effect, "flags.gurps.effect.type") === "posture";
}

/** Those that it turns on or off as HP or FP is written, unless they are so already. It does not wait for that. */
export function automaticStatuses() {
  return dialogSettings().sets_reeling ? ["reeling", "exhausted"] : [];
}
