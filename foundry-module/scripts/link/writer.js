/**
 * Which browser tab writes. The server lets one in for each world, and that one then names itself in a world
 * setting: every browser hears of it in the same order, and GMs who each have a server of their own agree too.
 */

import { MODULE_ID } from "../constants.js";
import { thisTab } from "../foundry/module-socket.js";

/** @returns {Partial<Sunder.Writer>} The last to have taken the link, which may be gone by now. */
export function writer() {
  return game.settings.get(MODULE_ID, "writer");
}

export function namesThisTab() {
  return writer().tab === thisTab();
}

/** @returns {User.Implementation | undefined} The writer's user, if they are still in the game. */
export function writingUser() {
  const user = game.users.get(writer().user ?? "");
  return user?.active && user.isGM ? user : undefined;
}

/** The GM whose browser looks after Sunder's records, whether or not the server is running. */
export function keeper() {
  return writingUser() ?? game.users.activeGM;
}

/** Whether this user may store Sunder's settings. A world can deny that to assistants. */
export function mayWrite() {
  return game.user.isGM && game.user.can("SETTINGS_MODIFY");
}

/**
 * Names this tab. Once Foundry answers, this browser has also heard of all that was written before.
 * @param {string | null} journal
 */
export async function claim(journal) {
  const named = { tab: thisTab(), user: game.user.id, journal, claim: foundry.utils.randomID(6) };
  await game.settings.set(MODULE_ID, "writer", named);
}
