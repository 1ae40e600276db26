/** What late writes have spoiled is kept in this browser until it is put back, so that a reload does not lose it. */

import { MODULE_ID, STORED_VERSION } from "../constants.js";

const key = () => `${MODULE_ID}.late.${game.world.id}`;

/** Notes hold only for the world as it stood when they were made. */
function moment() {
  const { world, ruling } = game.settings.get(MODULE_ID, "ledger");
  return [STORED_VERSION, world, ruling].join("/");
}

/** @param {object | undefined} notes Nothing, if there is nothing to put back. */
export function keepNotes(notes) {
  if (notes) localStorage.setItem(key(), JSON.stringify({ moment: moment(), notes }));
  else localStorage.removeItem(key());
}

/** @returns {object | undefined} */
export function keptNotes() {
  const kept = JSON.parse(localStorage.getItem(key()) ?? "null");
  return kept?.moment === moment() ? kept.notes : undefined;
}
