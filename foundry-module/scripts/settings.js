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

/** @type {Partial<Sunder.Ledger>} The last one that came in its turn. */
let latest = {};
let overwritten = false;

/**
 * An earlier writer's ledger can land late, and would have every ruling since applied again.
 * @param {Partial<Sunder.Ledger>} stored
 * @param {object} [options]
 */
function noteLedger(stored, options) {
  overwritten = MODULE_ID in Object(options) && (stored.ruling ?? 0) < (latest.ruling ?? 0);
  if (!overwritten) latest = stored;
}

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
  game.settings.register(MODULE_ID, "ledger", {
    ...world,
    onChange: (stored, options) => {
      noteLedger(stored ?? {}, options);
      changed.ledger();
    },
  });
  latest = game.settings.get(MODULE_ID, "ledger");
  game.settings.register(MODULE_ID, "order", world);
  game.settings.register(MODULE_ID, "writer", { ...world, onChange: changed.writer });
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

/**
 * @param {Protocol.Settings} settings
 * @param {object} [options]
 */
export async function storeTableSettings(settings, options) {
  await game.settings.set(MODULE_ID, "table", settings, options);
}

/**
 * How far this world has come: its generated id, the last ruling applied, and the rolls that are settled.
 * @returns {Sunder.Ledger}
 */
export function ledger() {
  return { ...NEW_LEDGER, ...(overwritten ? latest : game.settings.get(MODULE_ID, "ledger")) };
}

/** Whether the ledger must be stored again, since an older one has landed on it. */
export function ledgerIsOverwritten() {
  return overwritten;
}

/** @param {Partial<Sunder.Ledger>} changes */
export async function storeLedger(changes) {
  const wanted = { ...ledger(), ...changes };
  await game.settings.set(MODULE_ID, "ledger", wanted, /** @type {object} */ ({ [MODULE_ID]: {} }));
  const { ruling, world } = ledger();
  if (ruling < wanted.ruling || !world) throw new Error(t("write.refused"));
}

/** The tokens of the combat that the ledger's turn belongs to. The first release kept them in that turn. */
export function lastOrder() {
  const { turn } = ledger();
  const { combat, tokens = [] } = game.settings.get(MODULE_ID, "order");
  return turn?.order ?? (combat === turn?.combat ? tokens : []);
}

/**
 * It is kept apart from the ledger, which every browser is sent after every event.
 * @param {Protocol.Turn} turn
 */
export async function storeOrder({ combat, order: tokens = [] }) {
  const wanted = { combat, tokens };
  if (combat && JSON.stringify(wanted) !== JSON.stringify(game.settings.get(MODULE_ID, "order")))
    await game.settings.set(MODULE_ID, "order", wanted);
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
