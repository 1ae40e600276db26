/**
 * A copy of our flags on each player's actor, for changes made while no GM is there. Each has a world setting of its
 * own, since a setting is sent whole to every browser.
 */

import { MODULE_ID, STORED_VERSION } from "../constants.js";
import { guarded } from "../report.js";
import { registered, storedByNewerRelease } from "../settings.js";
import { within } from "../waiting.js";
import { PATIENCE_MS } from "../writes/in-flight.js";
import { appliedTo } from "./documents.js";

/** @type {Promise<unknown>} */
let storing = Promise.resolve();
/** @type {Map<string, Sunder.Flags>} Those that wait their turn, so that a burst makes one write. */
const unstored = new Map();

/** @param {string} uuid An actor's. */
const keyOf = (uuid) => registered(`copy-${uuid.replaceAll(".", "-")}`);
/**
 * Most wounds change no flag but the ids. This setting then says that the copy made at one write holds at a later.
 * @param {string} uuid
 */
const holdsKeyOf = (uuid) => registered(`${keyOf(uuid)}-holds`);

/**
 * Of the writes' ids only the last is kept, which tells whether the copy is up to date.
 * @param {Sunder.Flags} flags
 * @returns {Sunder.Flags}
 */
function shortened(flags) {
  return flags.applied
    ? { ...flags, applied: appliedTo({ flags: { [MODULE_ID]: flags } }).slice(-1) }
    : flags;
}

/** False in a world where no copies have been made yet. */
export function copiesAreKept() {
  return !storedByNewerRelease() && game.settings.get(MODULE_ID, "copies").version === STORED_VERSION;
}

/**
 * The first release kept them all in the setting `copies`.
 * @param {string} uuid
 */
function copyAsMade(uuid) {
  const together = new Map(game.settings.get(MODULE_ID, "copies").actors);
  return shortened(game.settings.get(MODULE_ID, keyOf(uuid)).flags ?? together.get(uuid) ?? {});
}

/** @param {string} uuid */
export function storedCopy(uuid) {
  const copy = copyAsMade(uuid);
  const { from, to } = game.settings.get(MODULE_ID, holdsKeyOf(uuid));
  return to && from === copy.applied?.[0] ? { ...copy, applied: [to] } : copy;
}

/**
 * @param {string} uuid
 * @param {Sunder.Flags} flags
 */
function store(uuid, flags) {
  const made = copyAsMade(uuid);
  const [from, to] = [made.applied?.[0], flags.applied?.[0]];
  const holds = from && to && JSON.stringify({ ...flags, applied: [from] }) === JSON.stringify(made);
  return holds
    ? game.settings.set(MODULE_ID, holdsKeyOf(uuid), { version: STORED_VERSION, from, to })
    : game.settings.set(MODULE_ID, keyOf(uuid), { version: STORED_VERSION, flags });
}

/** @param {() => Promise<boolean>} mayStore */
async function storeWaiting(mayStore) {
  if (!unstored.size) return;
  if (!(await mayStore())) return unstored.clear();
  const changed = [...unstored].filter(
    ([uuid, flags]) => JSON.stringify(flags) !== JSON.stringify(storedCopy(uuid)),
  );
  unstored.clear();
  if (storedByNewerRelease()) return;
  await Promise.all(changed.map(([uuid, flags]) => store(uuid, flags)));
  if (!copiesAreKept()) await game.settings.set(MODULE_ID, "copies", { version: STORED_VERSION, actors: [] });
}

/**
 * @param {string} uuid
 * @param {Sunder.Flags} flags
 * @param {() => Promise<boolean>} mayStore
 */
export function storeCopy(uuid, flags, mayStore) {
  unstored.set(uuid, shortened(flags));
  // A call that Foundry never answers must not stop all later copies.
  storing = storing.then(() => within(PATIENCE_MS, Promise.resolve(guarded(storeWaiting)(mayStore))));
}
