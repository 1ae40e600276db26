/**
 * The buttons on each dropped item's marker, for its owner and for others. A Drawing takes clicks only while its
 * own layer is in use, so the buttons lie over the canvas, with the HUD.
 */

import { runCommand } from "../commands/run.js";
import { flagsOf, selectedTokens, tokenAt } from "../foundry/documents.js";
import { guarded, t } from "../report.js";
import { onUse } from "./controls.js";
import { element } from "./element.js";

/**
 * Whether the user would act as the item's owner: by what is selected, or else by what he owns.
 * @param {string} uuid
 */
function actsAs(uuid) {
  const selected = selectedTokens();
  if (selected.length === 1) return selected[0].uuid === uuid || selected[0].actor === tokenAt(uuid)?.actor;
  return game.user.isGM || Boolean(tokenAt(uuid)?.actor?.isOwner);
}

/** @param {DrawingDocument.Implementation} drawing */
function buttonsFor(drawing) {
  const marker = game.users.get(drawing._source.author ?? "")?.isGM ? flagsOf(drawing).marker : undefined;
  if (!marker || (drawing.hidden && !game.user.isGM)) return [];
  const size = drawing.shape.width ?? 0;
  /** @type {[string, () => unknown][]} */
  const offered = [];
  if (game.user.isGM || tokenAt(marker.token)?.actor?.isOwner)
    offered.push(["pickUp", () => runCommand(marker.command, marker.token)]);
  if (!actsAs(marker.token))
    offered.push(["take", () => runCommand(`take "${drawing.id}" from "${marker.token}"`)]);
  return offered.map(([key, run], place) => {
    const title = t(`${key}.hint`, { name: drawing.text ?? "" });
    const top = drawing.y + size + (place * size) / 3.5;
    const style = `left: ${drawing.x + size / 2}px; top: ${top}px; font-size: ${size / 6}px`;
    const button = element(
      "button",
      { type: "button", class: `sunder-${key.toLowerCase()}`, title, style },
      t(`${key}.name`),
    );
    onUse(button, "click", run);
    return button;
  });
}

function drawButtons() {
  const layer = canvas?.hud?.element;
  if (!layer) return;
  for (const old of layer.querySelectorAll(".sunder-pickup, .sunder-take")) old.remove();
  layer.append(...(canvas?.scene?.drawings.contents ?? []).flatMap(buttonsFor));
}

export function offerPickups() {
  const redraw = () => void guarded(drawButtons)();
  Hooks.on("canvasReady", redraw);
  Hooks.on("renderHeadsUpDisplayContainer", redraw);
  Hooks.on("controlToken", redraw);
  Hooks.on("createDrawing", redraw);
  Hooks.on("updateDrawing", redraw);
  Hooks.on("deleteDrawing", redraw);
  redraw();
}
