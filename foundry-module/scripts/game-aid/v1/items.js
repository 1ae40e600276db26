/** Finds an actor's equipment among its Items. */

/** @param {Actor.Implementation} actor */
export function itemsOf(actor) {
  return /** @type {GameAid.Item[]} */ (actor.items.contents);
}

/** @param {GameAid.Item} item */
export function isPiece(item) {
  return String(item.type) === "equipment";
}

/** @param {Actor.Implementation} actor */
export function piecesOf(actor) {
  return itemsOf(actor).filter(isPiece);
}

/**
 * The migration and each import make Items anew, and only `importid` outlasts them. One made by hand has none.
 * @param {GameAid.Item} item
 */
export function pieceId(item) {
  return item.system.importid || item.id;
}

/**
 * @param {Actor.Implementation} actor
 * @param {string | null | undefined} id
 */
export function pieceWith(actor, id) {
  return piecesOf(actor).find((item) => pieceId(item) === id);
}
