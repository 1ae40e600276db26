/** Pushing a token away from another, and putting it back. */

import { list } from "../bounds.js";
import { CATALOG } from "../catalog.js";
import { centerOf, flagChanges, flagsOf, movesOf, positionOf, tokenAt } from "../foundry/documents.js";
import { lastFreeStep, stepsAlong } from "../foundry/geometry.js";
import { notify, t } from "../report.js";

/** Tokens in neighboring spaces touch, so they must overlap by more than this to be in each other's way. */
const OVERLAP = 0.9;

/** @param {string} uuid */
function target(uuid) {
  const token = tokenAt(uuid);
  if (!token) throw new Error(t("write.gone"));
  return token;
}

/** @type {(a: Protocol.Point, b: Protocol.Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Stopping at a hidden token would give it away, and one already in close combat is being left behind.
 * @param {TokenDocument.Implementation} token
 * @returns {(center: Protocol.Point) => boolean}
 */
function crowding(token) {
  /** @param {TokenDocument.Implementation} some */
  const radius = (some) => Math.min(some.getSize().width, some.getSize().height) / 2;
  /** @type {(other: TokenDocument.Implementation, center: Protocol.Point) => boolean} */
  const overlaps = (other, center) =>
    distance(centerOf(other), center) < (radius(token) + radius(other)) * OVERLAP;
  const others = (token.parent?.tokens.contents ?? []).filter(
    (other) => !other.hidden && other.elevation === token.elevation && !overlaps(other, centerOf(token)),
  );
  return (center) => others.some((other) => overlaps(other, center));
}

/**
 * @param {TokenDocument.Implementation} token
 * @param {TokenDocument.Implementation} pusher
 * @param {number} yards
 */
function landing(token, pusher, yards) {
  if (!token.object || !token.parent) throw new Error(t("write.unviewed", { name: token.name }));
  const [from, behind] = [centerOf(token), centerOf(pusher)];
  // In the same space, the push goes the way the pusher faces. A rotation of 0 faces south.
  const facing = ((pusher.rotation + 90) * Math.PI) / 180;
  const radians = distance(from, behind) < 1 ? facing : Math.atan2(from.y - behind.y, from.x - behind.x);
  const steps = stepsAlong(token.parent, from, radians, yards);
  const step = lastFreeStep(token.object, from, steps, crowding(token));
  const [origin, whole] = [{ x: 0, y: 0 }, steps.at(-1) ?? step];
  if (distance(step, whole) >= 1) {
    const gone = Math.round((yards * distance(origin, step)) / distance(origin, whole));
    notify("info", t("write.stoppedShort", { name: token.name, gone, yards }));
  }
  const start = positionOf(token);
  const end = { x: start.x + step.x, y: start.y + step.y };
  // Hexes are not a whole number of pixels apart.
  const snapped = token.parent.grid.isGridless ? end : token.getSnappedPosition(end);
  const { x, y } = distance(snapped, end) < 2 && (step.x || step.y) ? snapped : end;
  return { x: Math.round(x), y: Math.round(y) };
}

/** @param {Protocol.MoveWrite} write */
export async function moveToken({ id, target: uuid, away_from, yards }) {
  const token = target(uuid);
  const earlier = movesOf(token);
  if (earlier.some((move) => move.id === id)) return;
  const start = positionOf(token);
  const end = landing(token, target(away_from), yards);
  /** @param {Protocol.Point} at */
  const noted = (at) =>
    flagChanges({ moves: [...earlier, { id, start, end: at }].slice(-CATALOG.remembered.moves) });
  await token.update({ ...end, ...noted(end) });
  const stopped = positionOf(token);
  // Foundry or another module can veto a movement and let the rest of the update through.
  const vetoed = distance(stopped, start) === 0 && distance(end, start) > 0;
  if (vetoed) await token.update(flagChanges({ moves: earlier }));
  else if (distance(stopped, end) > 0) await token.update(noted(stopped));
  if (!movesOf(token).some((move) => move.id === id))
    throw new Error(t("write.refusedFor", { name: token.name }));
}

/** @param {Protocol.PlaceWrite} write */
export async function placeToken({ id, target: uuid, at }) {
  const token = target(uuid);
  // Repeated after a later push of the same answer, this would undo that push.
  const placed = list(flagsOf(token).placed);
  if (placed.includes(id)) return;
  if (distance(positionOf(token), at) >= 1) {
    await token.move({ x: at.x, y: at.y, action: "displace" }, { autoRotate: false, showRuler: false });
  }
  if (distance(positionOf(token), at) >= 1) throw new Error(t("write.refusedFor", { name: token.name }));
  await token.update(flagChanges({ placed: [...placed, id].slice(-CATALOG.remembered.moves) }));
}
