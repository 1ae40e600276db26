/** Game Aid's lists: objects keyed by position, with children under `contains` or, when folded, `collapsed`. */

const CHILDREN = /** @type {const} */ (["contains", "collapsed"]);
export const MELEE = "system.melee";
export const EQUIPMENT = ["system.equipment.carried", "system.equipment.other"];

/**
 * @param {unknown} list
 * @returns {[string, GameAid.Row][]}
 */
function entries(list) {
  return Object.entries(list ?? {}).filter(([, row]) => row && typeof row === "object");
}

/**
 * @param {unknown} list
 * @param {string} path
 * @returns {GameAid.PlacedRow[]}
 */
function rowsIn(list, path) {
  return entries(list).flatMap(([key, row]) => [
    { path: `${path}.${key}`, row },
    ...CHILDREN.flatMap((child) => rowsIn(row[child], `${path}.${key}.${child}`)),
  ]);
}

/**
 * Every row of the list at that path of the actor, at any depth, with its own path.
 * @param {Actor.Implementation} actor
 * @param {string} path
 */
export function rowsAt(actor, path) {
  return rowsIn(foundry.utils.getProperty(actor, path), path);
}

/** @param {Actor.Implementation} actor */
export function equipmentOf(actor) {
  return EQUIPMENT.flatMap((list) => rowsAt(actor, list));
}

/** @param {GameAid.Row} row */
export function isContainer(row) {
  return CHILDREN.some((child) => entries(row[child]).length);
}

/**
 * @param {unknown} list
 * @param {string[]} keys
 * @returns {Record<string, unknown>}
 */
function cutList(list, keys) {
  const rows = list && typeof list === "object" ? Object.entries(list) : [];
  return Object.fromEntries(rows.map(([position, row]) => [position, cutRow(row, keys)]));
}

/**
 * What is no row is kept as it is, for the server to point out.
 * @param {GameAid.Row} row
 * @param {string[]} keys Each may be a path into the row.
 */
function cutRow(row, keys) {
  if (!row || typeof row !== "object" || Array.isArray(row)) return row;
  const children = CHILDREN.filter((child) => Object.keys(row[child] ?? {}).length);
  return Object.fromEntries([
    ...keys.map((key) => [key, readable(row, key)]),
    ...children.map((key) => [key, cutList(row[key], keys)]),
  ]);
}

/**
 * Some paths are Game Aid's getters, which throw on a damaged row. The rest of the sheet is still worth sending.
 * @param {object} holder
 * @param {string} path
 * @returns {unknown} A set is given as a list, since JSON has no other form for it.
 */
export function readable(holder, path) {
  try {
    const value = foundry.utils.getProperty(holder, path);
    return value instanceof Set ? [...value] : value;
  } catch {
    return undefined;
  }
}

/**
 * The prepared actor, cut down to what the server reads.
 * @param {Actor.Implementation} actor
 * @param {Protocol.Welcome["fields"]} fields
 */
export function cutSheet(actor, fields) {
  const sheet = {};
  for (const [path, keys] of Object.entries(fields)) {
    const value = readable(actor, path);
    if (value !== undefined && value !== null)
      foundry.utils.setProperty(sheet, path, keys ? cutList(value, keys) : value);
  }
  return sheet;
}

/**
 * A row as Game Aid names it in a roll: `Axe (Swung)`, less anything in square brackets.
 * @param {Pick<GameAid.Row, "name" | "mode">} row
 */
export function labelOf({ name, mode }) {
  const plain = String(name ?? "")
    .replace(/\[[^\]]*\]/g, "")
    .replace(/ +/g, " ")
    .trim();
  return mode ? `${plain} (${mode})` : plain;
}
