/** Straight lines across a scene, on any grid and in its own units. */

import { centerOf } from "./documents.js";

/** Yards in one unit, by how a scene may spell it. A meter counts as a yard, as it does at a GURPS table. */
const YARDS_PER_UNIT = /** @type {[RegExp, number][]} */ ([
  [/^(ft|feet|foot|'|′|фут.*|pies?|pés?|pieds?|fu(ß|ss))$/, 1 / 3],
  [/^(in|inch(es)?|"|″)$/, 1 / 36],
  [/^(cm|centimet.*|см)$/, 1 / 100],
  [/^(km|kilomet.*|км)$/, 1000],
  [/^(mi|miles?)$/, 1760],
]);
/** On a gridless scene, the steps to a grid space in which a path is tested. */
const GRIDLESS_STEPS = 10;
/** No scene is this many spaces across. */
const MAX_SPACES = 500;

/** @param {Scene.Implementation} scene */
function yardsPerUnit(scene) {
  const units = scene.grid.units.trim().toLowerCase().replace(/\.$/, "");
  return YARDS_PER_UNIT.find(([spelling]) => spelling.test(units))?.[1] ?? 1;
}

/**
 * As the ruler measures it, in whole yards. Only a token itself is at 0, however close another stands.
 * @param {TokenDocument.Implementation} from
 * @param {TokenDocument.Implementation} to On the same scene.
 */
export function yardsBetween(from, to) {
  if (from === to) return 0;
  const scene = /** @type {Scene.Implementation} */ (from.parent);
  const { distance } = scene.grid.measurePath([centerOf(from), centerOf(to)], {});
  return Math.max(1, Math.round(distance * yardsPerUnit(scene)));
}

/**
 * The way from a point in that direction, as offsets from it, nearest first. On a grid each is a whole number
 * of spaces, so whatever was aligned to the grid stays so.
 * @param {Scene.Implementation} scene
 * @param {Protocol.Point} from
 * @param {number} radians Clockwise from east.
 * @param {number} yards
 * @returns {Protocol.Point[]}
 */
export function stepsAlong(scene, from, radians, yards) {
  const { grid } = scene;
  const spaces = Math.min(yards / yardsPerUnit(scene) / grid.distance, MAX_SPACES);
  /** @param {number} count */
  const offset = (count) => ({
    x: Math.cos(radians) * count * grid.size,
    y: Math.sin(radians) * count * grid.size,
  });
  if (grid.isGridless) {
    const length = Math.ceil(spaces * GRIDLESS_STEPS);
    return Array.from({ length }, (_, step) => offset((spaces * (step + 1)) / length));
  }
  const origin = grid.getCenterPoint(from);
  // Aiming well past the end keeps the direction true once the far point is rounded to a space.
  const far = offset(spaces * 2 + 20);
  return grid
    .getDirectPath([origin, { x: origin.x + far.x, y: origin.y + far.y }])
    .slice(1)
    .map((space) => grid.getCenterPoint(space))
    .filter((point) => grid.measurePath([origin, point], {}).distance / grid.distance < spaces + 0.5)
    .map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
}

/**
 * The last of the steps that can be reached from `from`, or no step at all.
 * @param {Token.Implementation} placeable Whose walls count.
 * @param {Protocol.Point} from
 * @param {Protocol.Point[]} steps
 * @param {(point: Protocol.Point) => boolean} [isTaken]
 * @returns {Protocol.Point}
 */
export function lastFreeStep(placeable, from, steps, isTaken = () => false) {
  let reached = { x: 0, y: 0 };
  for (const step of steps) {
    const point = { x: from.x + step.x, y: from.y + step.y };
    // Foundry will check the straight line too, and would leave the token against the wall, off the grid.
    const origins = [from, { x: from.x + reached.x, y: from.y + reached.y }];
    const walled = origins.some((origin) =>
      placeable.checkCollision(point, { origin, type: "move", mode: "any" }),
    );
    if (walled || isTaken(point)) break;
    reached = step;
  }
  return reached;
}
