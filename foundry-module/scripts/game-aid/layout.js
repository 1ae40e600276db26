/** Chooses the adapter for this world's Game Aid. No other file knows the version, or imports an adapter. */

import { GAME_AID_018 } from "./v018/layout.js";
import { GAME_AID_1 } from "./v1/layout.js";

/** @type {GameAid.Layout | undefined} */
let chosen;

function choose() {
  const { id, version } = game.system;
  chosen ??= [GAME_AID_018, GAME_AID_1].find(({ versions }) => id === "gurps" && versions.test(version));
  return chosen;
}

/** Other releases store actors differently, and would seem to take our writes while saving nothing. */
export function gameAidIsKnown() {
  return choose() !== undefined;
}

/** Where Game Aid is not known, Sunder is off, and only its forms still read a setting through this. */
export function layout() {
  return choose() ?? GAME_AID_018;
}
