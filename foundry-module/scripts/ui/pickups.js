/**
 * A button on each dropped item's marker, for its owner and the GM. A Drawing takes clicks only while its own
 * layer is in use, so the buttons lie over the canvas, with the HUD.
 */

import { runCommand } from "../commands/run.js";
import { flagsOf, tokenAt } from "../foundry/documents.js";
import { guarded, t } from "../report.js";
import { onUse } from "./controls.js";
import { element } from "./element.js";

/** @param {DrawingDocument.Implementation} drawing */
function buttonFor(drawing) {
  const marker = game.users.get(drawing._source.author ?? "")?.isGM ? flagsOf(drawing).marker : undefined;
  const mine = marker && (game.user.isGM || (!drawing.hidden && tokenAt(marker.token)?.actor?.isOwner));
  if (!mine) return [];
  const size = drawing.shape.width ?? 0;
  const title = t("pickUp.hint", { name: drawing.text ?? "" });
  const style = `left: ${drawing.x + size / 2}px; top: ${drawing.y + size}px; font-size: ${size / 6}px`;
  const button = element(
    "button",
    { type: "button", class: "sunder-pickup", title, style },
    t("pickUp.name"),
  );
  onUse(button, "click", () => runCommand(marker.command, marker.token));
  return [button];
}

function drawButtons() {
  const layer = canvas?.hud?.element;
  if (!layer) return;
  for (const old of layer.querySelectorAll(".sunder-pickup")) old.remove();
  layer.append(...(canvas?.scene?.drawings.contents ?? []).flatMap(buttonFor));
}

export function offerPickups() {
  const redraw = () => void guarded(drawButtons)();
  Hooks.on("canvasReady", redraw);
  Hooks.on("renderHeadsUpDisplayContainer", redraw);
  Hooks.on("createDrawing", redraw);
  Hooks.on("updateDrawing", redraw);
  Hooks.on("deleteDrawing", redraw);
  redraw();
}
