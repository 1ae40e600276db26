/** Game Aid 1, which keeps equipment and attacks in Items, and still shows them as 0.18's lists. */

import { storedAt } from "../../foundry/read-back.js";
import { guarded } from "../../report.js";
import { readable } from "../rows.js";
import { GAME_AID_018 } from "../v018/layout.js";
import { attackRow, withLooseNames } from "./attacks.js";
import { dropSeams, watchDrags, watchEquipment } from "./equipment.js";
import { pieceId, piecesOf } from "./items.js";
import { changeItem, reversed, takesRow } from "./loot.js";
import { clickedRow, nameCells } from "./sheets.js";

const TRACKERS = "system.additionalresources.tracker";
const OF_A_PIECE = ["system.importid", "system.count", "system.actions"];

/**
 * A tracker's `value` and `max` are getters, which its stored form lacks.
 * @param {unknown} trackers
 */
function plainTrackers(trackers) {
  const all = /** @type {GameAid.Tracker[]} */ (Object(trackers).contents ?? []);
  return Object.fromEntries(
    all.map((one) => [one.id, { ...one.toObject(), value: one.value, max: one.max }]),
  );
}

/** Game Aid notes a parry or an aim on the token, and works its modifier out only in the roller's browser. */
function keepLive() {
  Hooks.on("updateToken", (token, changes) => {
    if (readable(changes, "flags.gurps.tokenActions"))
      guarded(() => Object(token.actor?.system).refreshUserModifier?.())();
  });
}

/**
 * The migration passes over an unlinked token's own HP, which then lies unread until the token is next hurt.
 * @type {GameAid.Layout["forgottenHp"]}
 */
function forgottenHp(token) {
  const { value, damage } = Object(!token.actorLink && storedAt(token, "delta.system.HP"));
  const isForgotten = value !== undefined && damage === undefined && token.actor;
  return isForgotten && Number(value) !== readable(token, "actor.system.HP.value")
    ? Number(value)
    : undefined;
}

/** Where 0.18 kept what an unlinked token may have had of its own. The migration reads none of it. */
const OWN_PARTS = { fp: "FP.value", gear: "equipment", attacks: "melee", dr: "hitlocations" };

/** @type {GameAid.Layout["forgottenEdits"]} */
function forgottenEdits(token) {
  const parts = token.actorLink || !token.actor ? [] : Object.entries(OWN_PARTS);
  return parts.flatMap(([part, path]) => (storedAt(token, `delta.system.${path}`) === undefined ? [] : part));
}

/** @type {GameAid.Layout} */
export const GAME_AID_1 = {
  versions: /^v?1\.\d/,
  serverCan: "game_aid_1",
  readyHook: "gurpsready",
  characterTypes: ["character"],
  // Most of the old keys are still registered, and no longer follow what the GM chooses.
  settings: {
    ...GAME_AID_018.settings,
    armor_divisors: "damage.apply-divisor",
    blunt_trauma: "damage.blunt-trauma",
    location_wounding: "damage.location-modifiers",
    body_hits: "damage.body-hits",
    random_location: "damage.default-hitlocation",
    direct: "damage.simple-add",
    public: "damage.default-action",
    show_math: "damage.show-the-math",
    only_gms_apply: "damage.only-gms-open-add",
    // Game Aid spells it so.
    whisper_effects: "whisper-status-effectss",
  },
  seams: dropSeams,
  lacking: (actor) =>
    OF_A_PIECE.filter((path) => piecesOf(actor).some((item) => storedAt(item, path) === undefined)).map(
      (path) => `Item.${path}`,
    ),
  forgottenHp,
  forgottenEdits,

  live: (actor, path) => (path === TRACKERS ? plainTrackers(readable(actor, path)) : readable(actor, path)),
  keepLive,
  pieceId: (row) => pieceId(/** @type {GameAid.Item} */ (row.equipmentV2)),
  attackRow,
  clickedRow,
  withLooseNames,

  sheetHook: "renderActorSheetV2",
  nameCells,

  watchDrags,
  watchEquipment,
  loot: { takesRow, changeItem, reversed, rowChanges: () => ({}), rowPaths: () => [] },
};
