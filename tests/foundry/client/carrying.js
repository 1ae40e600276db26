// Dragging equipment from one sheet to another. It works alike on the real Game Aid and the fake.

import { must, placeable, settle } from "./hands.js";
import { Hooks } from "./hooks.js";
import { sheetOf } from "./sheets.js";

/** Onto the token, if its sheet is another's. Game Aid may then wait for a dialog, so the drop is not awaited. */
export async function dragEquipment(giver, name, taker) {
  const { sheet: from } = await sheetOf(giver, "classic");
  const rows = [...from.element[0].querySelectorAll(".eqtdraggable")];
  const row = rows.find(({ dataset }) => foundry.utils.getProperty(from.actor, dataset.key)?.name === name);
  const dataTransfer = new DataTransfer();
  must(row, `equipment ${name}`).dispatchEvent(new DragEvent("dragstart", { bubbles: true, dataTransfer }));
  if (placeable(taker).actor.isOwner) {
    const { sheet: to } = await sheetOf(taker, "classic");
    to._onDrop({ dataTransfer, target: to.element[0], currentTarget: to.element[0] });
  } else {
    const data = { ...JSON.parse(dataTransfer.getData("text/plain")), ...placeable(taker).center };
    Hooks.call("dropCanvasData", canvas, data, new DragEvent("drop"));
  }
  await settle();
}
