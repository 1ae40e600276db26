/** What the module keeps in Foundry's settings. Players can read world settings, so the token is a client one. */

import { CATALOG } from "./catalog.js";
import { MODULE_ID, STORED_VERSION } from "./constants.js";
import { registerLanguage, storeTableLanguage } from "./language.js";
import { ledger, registerLedger } from "./ledger.js";

export const DEFAULT_URL = `ws://127.0.0.1:${CATALOG.port}`;
export const USUAL_URLS = [DEFAULT_URL, `ws://127.0.0.1:${CATALOG.sparePort}`];

/** @param {Record<"pairing" | "ledger" | "table" | "writer", () => void>} changed */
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
  registerLedger(world, changed.ledger);
  game.settings.register(MODULE_ID, "writer", { ...world, onChange: changed.writer });
  game.settings.register(MODULE_ID, "copies", world);
  game.settings.register(MODULE_ID, "trial", { ...world, onChange: changed.table });
  registerLanguage();
}

/**
 * For the world settings of which there is one for each thing, and which are registered as they are met.
 * @template {`copy-${string}` | `form-${string}`} Key
 * @param {Key} key
 */
export function registered(key) {
  if (!game.settings.settings.has(`${MODULE_ID}.${key}`))
    game.settings.register(MODULE_ID, /** @type {`copy-${string}`} */ (key), {
      scope: "world",
      config: false,
      type: Object,
      default: {},
    });
  return key;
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

/**
 * @param {Protocol.Settings} settings
 * @param {object} [options]
 */
export async function storeTableSettings({ language, ...settings }, options) {
  await Promise.all([
    game.settings.set(MODULE_ID, "table", settings, options),
    language && storeTableLanguage(language),
  ]);
}

/** Whether this Game Aid is one that Sunder has not been tried with, and no GM has turned writing on. */
export function onTrial() {
  const { untried, cleared } = game.settings.get(MODULE_ID, "trial");
  return untried === game.system.version && !cleared;
}

/** Whether cards are posted and no sheet is changed. */
export function inPreview() {
  return tableSettings().preview || onTrial();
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
