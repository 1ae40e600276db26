/** The world's own record of how far Sunder has come, which is stored after every event. */

import { MODULE_ID, STORED_VERSION } from "./constants.js";
import { inFull, shortened } from "./ledger-format.js";
import { t } from "./report.js";

/** @typedef {Sunder.Ledger & {strays?: import("./writes/strays.js").Stray[]}} Ledger */

/** @type {Ledger} */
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

/** @type {Sunder.StoredLedger} The last one that came in its turn. */
let latest = {};
let overwritten = false;
/** The last ruling that this tab has sent a ledger for. */
let sent = 0;

/**
 * An earlier writer's ledger can land late, and would have every ruling since applied again.
 * @param {Sunder.StoredLedger} stored
 * @param {object} [options]
 */
function noteLedger(stored, options) {
  overwritten = MODULE_ID in Object(options) && (stored.ruling ?? 0) < (latest.ruling ?? 0);
  if (!overwritten) latest = stored;
}

/**
 * @param {{scope: "world", config: boolean, type: ObjectConstructor, default: {}}} world
 * @param {() => void} changed
 */
export function registerLedger(world, changed) {
  game.settings.register(MODULE_ID, "ledger", {
    ...world,
    onChange: (stored, options) => {
      noteLedger(stored ?? {}, options);
      changed();
    },
  });
  latest = game.settings.get(MODULE_ID, "ledger");
  game.settings.register(MODULE_ID, "order", world);
}

/**
 * How far this world has come: its generated id, the last ruling applied, and the rolls that are settled.
 * @returns {Ledger}
 */
export function ledger() {
  return { ...NEW_LEDGER, ...inFull(overwritten ? latest : game.settings.get(MODULE_ID, "ledger")) };
}

/** The first ruling that no browser takes for finished. Others may hear of a ledger before the tab that sent it. */
export function nextRuling() {
  return Math.max(ledger().ruling, sent) + 1;
}

/** Whether the ledger must be stored again, since an older one has landed on it. */
export function ledgerIsOverwritten() {
  return overwritten;
}

/** @param {Sunder.Ledger} right As this browser knew it before a reload, when an older one had landed on it. */
export function recallLedger(right) {
  [latest, overwritten] = [right, true];
}

/** @param {Partial<Ledger>} changes */
export async function storeLedger(changes) {
  const wanted = { ...ledger(), ...changes, claim: game.settings.get(MODULE_ID, "writer").claim };
  sent = wanted.ruling;
  await game.settings.set(
    MODULE_ID,
    "ledger",
    shortened(wanted),
    /** @type {object} */ ({ [MODULE_ID]: {} }),
  );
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
