/** The token icons for the state of a fighter's gear. The server turns them on and off. */

import { MODULE_ID } from "../constants.js";

const STATUSES = ["worn", "broken", "dropped", "unready", "beaten"];

/** Game Aid replaces the whole list during `init`, so this must come later. */
export function registerStatuses() {
  for (const name of STATUSES) {
    CONFIG.statusEffects.push({
      id: `sunder-${name}`,
      name: `SUNDER.status.${name}`,
      img: `modules/${MODULE_ID}/icons/${name}.svg`,
      hud: false,
    });
  }
}
