// Dragging equipment from one sheet to another. It works alike on the real Game Aid and the fake.

import { actorOf, must, placeable, press, settle } from "./hands.js";
import { Hooks } from "./hooks.js";
import { layout } from "./layouts.js";
import { rootOf, sheetOf } from "./sheets.js";

/** Onto the token, if its sheet is another's. Game Aid may then wait for a dialog, so the drop is not awaited. */
export async function dragEquipment(giver, name, taker, count) {
  const { sheet: from } = await sheetOf(giver, "classic");
  const handles = [...rootOf(from).querySelectorAll(layout().draggable)];
  const handle = handles.find((one) => {
    const row = layout().rowOf(from.actor, one);
    return row.list === "equipment" && row.name === name;
  });
  const dataTransfer = new DataTransfer();
  must(handle, `equipment ${name}`).dispatchEvent(
    new DragEvent("dragstart", { bubbles: true, dataTransfer }),
  );
  if (actorOf(taker).isOwner) {
    const { sheet: to } = await sheetOf(taker, "classic");
    to._onDrop({ dataTransfer, target: layout().dropZone(rootOf(to)), currentTarget: rootOf(to) });
  } else {
    const data = { ...JSON.parse(dataTransfer.getData("text/plain")), ...placeable(taker).center };
    Hooks.call("dropCanvasData", canvas, data, new DragEvent("drop"));
  }
  await settle();
  const { field, button } = layout().howMany;
  if (!count) return;
  must(document.querySelector(`.dialog ${field}`), "question of how many").value = count;
  press(document.querySelector(`.dialog ${button}`));
}
