/** The rows of looted items. No other row is ever added to a sheet, or taken out of it. */

import { EQUIPMENT, isContainer, rowsAt } from "../rows.js";

/** @param {Protocol.RowChange} change */
export function takesRow({ path }) {
  return path.startsWith("system.");
}

/**
 * @param {Actor.Implementation} actor
 * @param {Protocol.RowChange} change
 */
function find(actor, { path, uuid }) {
  const lists = EQUIPMENT.includes(path) ? EQUIPMENT : [path];
  return lists.flatMap((list) => rowsAt(actor, list)).find(({ row }) => row.uuid === uuid);
}

/**
 * Where Game Aid is set to use Foundry's Items, it lets nobody edit or drag a row that has none.
 * @param {Actor.Implementation} actor
 * @param {Protocol.RowChange} change
 * @param {object} options
 * @returns {Promise<{itemid?: string}>} What ties a new row to its Item.
 */
export async function changeItem(actor, change, options) {
  const { path, uuid, values } = change;
  if (!EQUIPMENT.includes(path)) return {};
  const row = find(actor, change)?.row;
  const item = actor.items.get(String(row?.itemid || uuid));
  if (!values) {
    if (!(row && isContainer(row))) await item?.delete(options);
    return {};
  }
  /** @type {Record<string, unknown>} */
  const data = { system: { eqt: { ...values, uuid } } };
  if (row) await item?.update(data, options);
  if (row || !game.settings.get("gurps", "use-foundry-items")) return {};
  const source = { _id: uuid, name: String(values.name), type: "equipment", ...data };
  if (!item)
    await actor.createEmbeddedDocuments("Item", [/** @type {never} */ (source)], {
      ...options,
      keepId: true,
    });
  return { itemid: uuid };
}

/**
 * @param {Actor.Implementation} actor
 * @param {string} list
 * @param {Record<string, unknown>} update Which may be adding rows already.
 */
function freePath(actor, list, update) {
  for (let place = 0; ; place += 1) {
    const path = `${list}.${String(place).padStart(5, "0")}`;
    if (!(path in update) && foundry.utils.getProperty(actor, path) === undefined) return path;
  }
}

/**
 * Where each of these rows is, once changed. One that was taken out has left the first free place.
 * @param {Actor.Implementation} actor
 * @param {Protocol.RowChange[]} changes
 */
export function rowPaths(actor, changes) {
  return changes.map((change) => find(actor, change)?.path ?? freePath(actor, change.path, {}));
}

/**
 * What the actor's update must set, by path, to change the rows themselves.
 * @param {Actor.Implementation} actor
 * @param {Protocol.RowChange[]} changes
 * @param {{itemid?: string}[]} links
 */
export function rowChanges(actor, changes, links) {
  /** @type {Record<string, unknown>} */
  const update = {};
  for (const [place, change] of changes.entries()) {
    const { path, uuid, values } = change;
    const found = find(actor, change);
    if (found && values) {
      for (const [key, value] of Object.entries(values)) update[`${found.path}.${key}`] = value;
    } else if (values) {
      update[freePath(actor, path, update)] = {
        ...values,
        ...links[place],
        uuid,
        contains: {},
        collapsed: {},
      };
    } else if (found && !isContainer(found.row)) {
      update[found.path] = undefined;
    }
  }
  return update;
}
