/** The Items and attacks of loot. Each change is safe to repeat, and is read back. */

import { actorAt } from "../../foundry/documents.js";
import { firstUntaken, storedAt, updateAndRead } from "../../foundry/read-back.js";
import { t } from "../../report.js";
import { itemsOf, pieceId, pieceWith } from "./items.js";

/** @param {Protocol.RowChange} change */
export function takesRow({ path }) {
  return path === "items" || path === "actions";
}

/** @param {string} id */
const actionPath = (id) => `system.actions.${id}`;

/**
 * @param {Actor.Implementation} actor
 * @param {string} id An attack's.
 */
function holderOf(actor, id) {
  return itemsOf(actor).find((item) => storedAt(item, actionPath(id)));
}

/**
 * An unlinked token's actor may be made anew after each change.
 * @param {Actor.Implementation} actor
 */
const afresh = (actor) => actorAt((actor.token ?? actor).uuid) ?? actor;

/**
 * @param {Actor.Implementation} actor
 * @param {GameAid.Item} item
 * @param {Record<string, unknown>} values
 * @param {object} options
 */
async function update(actor, item, values, options) {
  const find = () => afresh(actor).items.get(item.id ?? "") ?? item;
  return (await updateAndRead(find, values, options)).untaken;
}

/**
 * @param {Actor.Implementation} actor
 * @param {Protocol.RowChange} change
 * @param {object} options
 * @returns {Promise<string | undefined>} What was not stored.
 */
async function changePiece(actor, { uuid, values }, options) {
  const item = pieceWith(actor, uuid);
  if (!values) {
    if (!item || item.contents.length) return undefined;
    await item.delete(options);
    return pieceWith(afresh(actor), uuid) && item.name;
  }
  if (item) return update(actor, item, values, options);
  if (!values.name) throw new Error(t("write.noSuchItem", { name: actor.name }));
  const source = { _id: uuid, type: "equipment", ...foundry.utils.expandObject(values) };
  await actor.createEmbeddedDocuments("Item", [/** @type {never} */ (source)], { ...options, keepId: true });
  const made = pieceWith(afresh(actor), uuid);
  return made ? firstUntaken(made._source, Object.entries(values)) : String(values.name);
}

/**
 * @param {Actor.Implementation} actor
 * @param {Protocol.RowChange} change
 * @param {object} options
 * @returns {Promise<string | undefined>} What was not stored.
 */
async function changeAttack(actor, { uuid, item: piece, values }, options) {
  const holder = holderOf(actor, uuid);
  if (!values) return holder && update(actor, holder, { [actionPath(uuid)]: undefined }, options);
  if (holder) return firstUntaken(holder._source, [[actionPath(uuid), values]]);
  const item = itemsOf(actor).find((one) => pieceId(one) === piece);
  if (!item) throw new Error(t("write.noSuchItem", { name: actor.name }));
  return update(actor, item, { [actionPath(uuid)]: { ...values, _id: uuid } }, options);
}

/** @type {GameAid.Loot["changeItem"]} */
export async function changeItem(actor, change, options) {
  const path = await (change.path === "items" ? changePiece : changeAttack)(actor, change, options);
  if (path) throw new Error(t("write.untaken", { name: actor.name, path }));
  return {};
}

/**
 * @param {Actor.Implementation} actor
 * @param {Protocol.RowChange} change
 * @returns {Protocol.RowChange}
 */
function reverse(actor, { path, uuid, values }) {
  const item = path === "items" ? pieceWith(actor, uuid) : holderOf(actor, uuid);
  if (!item) return { path, uuid, values: null };
  const source = item.toObject();
  /** @param {string} key */
  const at = (key) => foundry.utils.getProperty(source, key);
  if (path === "actions") return { path, uuid, item: pieceId(item), values: Object(at(actionPath(uuid))) };
  const keys = Object.keys(values ?? source).filter((key) => key !== "_stats");
  return { path, uuid, values: Object.fromEntries(keys.map((key) => [key, at(key)])) };
}

/** @type {GameAid.Loot["reversed"]} */
export function reversed(actor, changes) {
  return changes.map((change) => reverse(actor, change)).reverse();
}
