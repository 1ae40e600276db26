/** The token icons for the state of a fighter's gear, and for a mortal wound. The server turns them on and off. */

import { CATALOG } from "../catalog.js";
import { MODULE_ID } from "../constants.js";

/** The others follow from the gear's record. This one ends when the GM says so, by surgery or magic. */
const SET_BY_HAND = ["sunder-mortal"];

/** Adds those that are missing. Game Aid replaces the whole list during `init`, and other modules do later. */
export function registerStatuses() {
  for (const { id, name } of CATALOG.statuses) {
    if (CONFIG.statusEffects.some((status) => status.id === id)) continue;
    CONFIG.statusEffects.push({
      id,
      name: `SUNDER.status.${name}`,
      img: `modules/${MODULE_ID}/icons/${name}.svg`,
      hud: SET_BY_HAND.includes(id),
    });
  }
}
