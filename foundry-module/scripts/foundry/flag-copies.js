/** A copy of our flags on the players' actors, in a world setting, for changes made while no GM is there. */

import { MODULE_ID, STORED_VERSION } from "../constants.js";
import { guarded } from "../report.js";
import { storedByNewerRelease } from "../settings.js";

/** @type {Promise<unknown>} */
let storing = Promise.resolve();

/** @returns {Map<string, Sunder.Flags> | undefined} By actor UUID. Nothing in a world that has no copy yet. */
export function storedCopies() {
  const { version, actors = [] } = game.settings.get(MODULE_ID, "copies");
  return version === STORED_VERSION ? new Map(actors) : undefined;
}

/** @param {() => [string, Sunder.Flags][]} current Asked when the store is free, so a burst makes one write. */
export function storeCopies(current) {
  const store = async () => {
    const stored = game.settings.get(MODULE_ID, "copies");
    const wanted = { version: STORED_VERSION, actors: current() };
    if (storedByNewerRelease() || JSON.stringify(wanted) === JSON.stringify(stored)) return;
    await game.settings.set(MODULE_ID, "copies", wanted);
  };
  storing = storing.then(guarded(store));
}
