/** A Game Aid that the server has not been tried with is played in preview, until a GM turns writing on for it. */

import { MODULE_ID } from "../constants.js";
import { missingFields } from "../game-aid/fields.js";
import { seams } from "../game-aid/seams.js";
import { onTrial } from "../settings.js";

/** @type {Protocol.Welcome | undefined} The latest. */
let welcomed;

const stored = () => game.settings.get(MODULE_ID, "trial");

/** @param {Partial<Sunder.Trial>} trial */
function store(trial) {
  return game.settings.set(MODULE_ID, "trial", trial);
}

/** The fields that the server reads and writes. An older one does not say. */
export function fieldsInUse() {
  return welcomed?.written ? welcomed : undefined;
}

/**
 * Notes the server's word in the world, where every browser can see it. The GM's holds for one version, and for as
 * long as its checks pass.
 * @param {Protocol.Welcome} welcome
 * @param {import("./lease.js").Lease} lease
 */
export async function beginTrial(welcome, lease) {
  welcomed = welcome;
  const untried = welcome.untried ? game.system.version : undefined;
  const was = stored();
  const hasLapsed = was.cleared && (seams().some(({ found }) => !found) || missingFields(welcome).size > 0);
  if (was.untried !== untried || hasLapsed) await lease.keep(() => store(untried ? { untried } : {}));
}

export async function turnWritingOn() {
  await store({ untried: game.system.version, cleared: true });
}

/** @returns {{cleared?: string}} For an event. */
export function clearance() {
  const { version } = game.system;
  return stored().untried === version && !onTrial() ? { cleared: version } : {};
}
