/** The rows of Game Aid 1's sheets, each of which bears the UUID of its Item or its attack. */

import { firstOf } from "../../ui/element.js";
import { MELEE, rowsAt } from "../rows.js";

/** On the GCS sheet, and on the Modern and NPC sheets, where an attack's UUID is on its buttons. */
const ROWS = "tr[data-uuid], .ms-attack-row, .ms-eqt-row";
const NAMES = [".gcs-item-name-line", ".ms-attack-name", ".ms-col-name"];

/** @param {Element | null} row */
function uuidOf(row) {
  return row?.getAttribute("data-uuid") ?? row?.querySelector("[data-uuid]")?.getAttribute("data-uuid");
}

/** @type {GameAid.Layout["clickedRow"]} */
export function clickedRow({ actor, event }) {
  const uuid = event?.target instanceof Element && uuidOf(event.target.closest(ROWS));
  if (!actor || !uuid) return undefined;
  const attacks = [MELEE, "system.ranged"].flatMap((list) => rowsAt(actor, list));
  return attacks.find(({ row }) => row.uuid === uuid)?.path;
}

/** @type {GameAid.Layout["nameCells"]} */
export function nameCells(sheet, _actor, { row }) {
  const drawn = [...sheet.querySelectorAll(ROWS)].filter((one) => uuidOf(one) === row.uuid);
  return drawn.flatMap((one) => firstOf(one, ...NAMES));
}
