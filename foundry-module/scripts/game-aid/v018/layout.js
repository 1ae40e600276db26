/** Game Aid 0.18, which keeps a character in nested lists under `system`. */

import { isOurUpdate } from "../../foundry/documents.js";
import { guarded } from "../../report.js";
import { readable } from "../rows.js";
import { actorPrototype, watch } from "../wrapping.js";
import { changeItem, rowChanges, rowPaths, takesRow } from "./loot.js";
import { nameCells } from "./sheets.js";

/** @type {GameAid.Layout} */
export const GAME_AID_018 = {
  versions: /^v?0\.18\./,
  characterTypes: ["character", "enemy"],
  settings: {
    armor_divisors: "combat-apply-divisor",
    blunt_trauma: "combat-blunt-trauma",
    location_wounding: "combat-location-modifiers",
    body_hits: "combat-body-hits",
    random_location: "default-hitlocation",
    direct: "combat-simple-damage",
    public: "default-add-action",
    whisper_effects: "whisper-status-effects",
    show_math: "show-the-math",
    shock_next_turn: "add-shock-at-turn",
    sets_reeling: "automatic-onethird",
    conditional_injury: "useConditionalInjury",
    fills_bucket: "use-tagged-modifiers",
    only_gms_apply: "only-gms-open-add",
  },
  seams: () => [{ name: "Actor.handleEquipmentDrop", method: actorPrototype().handleEquipmentDrop }],
  lacking: () => [],
  forgottenHp: () => undefined,
  forgottenEdits: () => [],

  live: readable,
  keepLive() {},
  pieceId: (row) => row.uuid,
  attackRow: (attack) => attack,
  clickedRow: ({ action }) => action.itemPath?.replace(/^@/, ""),
  withLooseNames: (roll) => roll(),

  sheetHook: "renderActorSheet",
  nameCells,

  watchDrags(dragged) {
    watch(actorPrototype(), "handleEquipmentDrop", (taker, /** @type {GameAid.Drag} */ drag) => {
      if (drag.actorid !== taker.id && drag.isLinked)
        dragged({ giver: `Actor.${drag.actorid}`, taker: (taker.token ?? taker).uuid, key: drag.key });
    });
  },

  watchEquipment(changed) {
    Hooks.on("updateActor", (actor, changes) => {
      const lists = Object.keys(changes.system ?? {}).filter((key) =>
        /^\W*(equipment|melee|ranged)$/.test(key),
      );
      if (lists.length && !isOurUpdate(Object(changes))) guarded(changed)(actor);
    });
  },

  loot: { takesRow, changeItem, rowChanges, rowPaths, reversed: () => [] },
};
