/** What the module keeps in Foundry's settings. Players can read world settings, so the token is a client one. */

import { CATALOG } from "./catalog.js";
import { MODULE_ID, STORED_VERSION } from "./constants.js";
import { t } from "./report.js";

export const DEFAULT_URL = `ws://127.0.0.1:${CATALOG.port}`;

/** @type {Sunder.Ledger} */
const NEW_LEDGER = {
  version: STORED_VERSION,
  world: "",
  linked: false,
  ruling: 0,
  seen: [],
  floor: 0,
  turn: null,
  failed: null,
  prompts: [],
};

/** @param {{pairing: () => void, ledger: () => void, table: () => void}} changed */
export function registerSettings(changed) {
  const hidden = { config: false };
  const client = /** @type {const} */ ({
    ...hidden,
    scope: "client",
    type: String,
    onChange: changed.pairing,
  });
  game.settings.register(MODULE_ID, "url", { ...client, default: DEFAULT_URL });
  game.settings.register(MODULE_ID, "token", { ...client, default: "" });
  const world = /** @type {const} */ ({ ...hidden, scope: "world", type: Object, default: {} });
  game.settings.register(MODULE_ID, "table", { ...world, onChange: changed.table });
  game.settings.register(MODULE_ID, "ledger", { ...world, onChange: changed.ledger });
  game.settings.register(MODULE_ID, "copies", world);
}

export function pairing() {
  return { url: game.settings.get(MODULE_ID, "url"), token: game.settings.get(MODULE_ID, "token") };
}

/** @param {{url: string, token: string}} wanted */
export async function storePairing({ url, token }) {
  await game.settings.set(MODULE_ID, "url", url.trim() || DEFAULT_URL);
  await game.settings.set(MODULE_ID, "token", token.trim());
}

/** @returns {Sunder.Settings} */
export function tableSettings() {
  return { ...CATALOG.settings, ...game.settings.get(MODULE_ID, "table") };
}

/** @param {Protocol.Settings} settings */
export async function storeTableSettings(settings) {
  await game.settings.set(MODULE_ID, "table", settings);
}

/**
 * How far this world has come: its generated id, the last ruling applied, and the rolls that are settled.
 * @returns {Sunder.Ledger}
 */
export function ledger() {
  return { ...NEW_LEDGER, ...game.settings.get(MODULE_ID, "ledger") };
}

/** @param {Partial<Sunder.Ledger>} changes */
export async function storeLedger(changes) {
  const wanted = { ...ledger(), ...changes };
  await game.settings.set(MODULE_ID, "ledger", wanted);
  const { ruling, world } = ledger();
  if (ruling !== wanted.ruling || world !== wanted.world) throw new Error(t("write.refused"));
}

export function storedByNewerRelease() {
  return ledger().version > STORED_VERSION || tableSettings().version > CATALOG.settings.version;
}

/** Whether this world is Sunder's to keep: it has been paired, and no newer release has used it. */
export function inUse() {
  return ledger().linked && !storedByNewerRelease();
}

/** Whether rolls are Sunder's business: the GM has not paused it. */
export function inPlay() {
  return inUse() && !tableSettings().paused;
}
