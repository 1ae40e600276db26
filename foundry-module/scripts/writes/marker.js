/** Marks where a dropped item lies with a Drawing, whose text is never markup and which can be hidden. */

import { MODULE_ID, STORED_VERSION } from "../constants.js";
import { centerOf, sceneOf, tokenAt } from "../foundry/documents.js";
import { lastFreeStep, stepsAlong } from "../foundry/geometry.js";
import { t } from "../report.js";

/**
 * @param {Scene.Implementation} scene
 * @param {Protocol.MarkWrite} write
 */
function drawingFor(scene, { marker, near, beside, yards, degrees, label, hidden = false, command }) {
  const token = [beside ?? near, near].map(tokenAt).find((one) => one?.parent === scene);
  if (!token) throw new Error(t("write.gone"));
  const from = centerOf(token);
  // Walls are known only for the scene in view. Elsewhere it stays at the token's feet, never inside a wall.
  const step = token.object
    ? lastFreeStep(token.object, from, stepsAlong(scene, from, (degrees * Math.PI) / 180, yards))
    : { x: 0, y: 0 };
  const size = Math.round(scene.grid.size * 0.9);
  return {
    _id: marker,
    author: game.user.id,
    x: Math.round(from.x + step.x - size / 2),
    y: Math.round(from.y + step.y - size / 2),
    // Any lower, it would lie under the floor that the token stands on.
    elevation: token.elevation,
    shape: { type: /** @type {const} */ ("e"), width: size, height: size },
    strokeWidth: 3,
    strokeColor: "#e0a030",
    fillType: /** @type {CONST.DRAWING_FILL_TYPES} */ (1),
    fillColor: "#1c1812",
    fillAlpha: 0.55,
    text: label,
    fontSize: Math.max(8, Math.min(256, Math.round(size / 6))),
    textColor: "#ffffff",
    hidden,
    flags: { [MODULE_ID]: { marker: { version: STORED_VERSION, command, token: near } } },
  };
}

/**
 * Its owner may since have gone to another scene, or have no token at all.
 * @param {string} marker
 */
export function sceneWith(marker) {
  return game.scenes.find((scene) => scene.drawings.has(marker));
}

/**
 * @param {Protocol.MarkWrite} write
 * @param {Sunder.Send} send
 */
export async function writeMarker(write, send) {
  const scene = sceneWith(write.marker) ?? sceneOf(write.near);
  if (!scene) throw new Error(t("write.gone"));
  const hidden = write.hidden ?? false;
  await send(async (options) => {
    const drawing = scene.drawings.get(write.marker);
    if (drawing) await drawing.update({ hidden }, options);
    else
      await scene.createEmbeddedDocuments("Drawing", [drawingFor(scene, write)], {
        ...options,
        keepId: true,
      });
  });
  if (scene.drawings.get(write.marker)?.hidden !== hidden) throw new Error(t("write.refusedMarker"));
}

/**
 * @param {Protocol.UnmarkWrite} write
 * @param {Sunder.Send} send
 */
export async function deleteMarker({ marker }, send) {
  const drawings = sceneWith(marker)?.drawings;
  await send(async (options) => drawings?.get(marker)?.delete(options));
  if (drawings?.get(marker)) throw new Error(t("write.refusedMarker"));
}
