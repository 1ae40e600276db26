// The actor of 0.18: plain lists, whose stored figures are not the prepared ones.

import { BaseActor, THIRDS, totalsOf } from "../actor.js";
import { labelOf } from "../links.js";
import { setting } from "../settings.js";
import { dropEquipment } from "./equipment.js";

/** The first row that starts with the name, so that a twin row can never be rolled. */
export function findAttack(source, name, isMelee = true, isRanged = true) {
  const { melee, ranged } = source.system ?? source;
  const rows = [isMelee && melee, isRanged && ranged].flatMap((list) => Object.values(list || {}));
  const start = name.replaceAll("*", "").toLowerCase();
  return rows.find((row) => labelOf(row.name, row.mode).toLowerCase().startsWith(start));
}

export class GurpsActor extends BaseActor {
  prepareDerivedData() {
    const { system, statuses } = this;
    for (const attribute of Object.values(system.attributes)) attribute.value = parseInt(attribute.import);
    for (const list of [system.melee, system.ranged, system.skills]) {
      for (const row of Object.values(list)) row.level = parseInt(row.import);
    }
    for (const location of Object.values(system.hitlocations)) location.dr ||= location.import;
    system.currentdodge = this.halved(this._source.system.currentdodge);
    for (const id of Object.values(THIRDS)) system.conditions[id] = statuses.has(id);
    const best = (score) =>
      Math.max(0, ...Object.values(system.melee).map((row) => parseInt(row[score]) || 0));
    Object.assign(system, { equippedparry: best("parry"), equippedblock: best("block") });
    Object.assign(system.conditions, { posture: this.posture, maneuver: this.maneuver ?? "undefined" });
  }

  get sizeModifier() {
    return parseInt(this.system.traits?.sizemod);
  }

  /** In or out of combat. */
  get countsParries() {
    return true;
  }

  /** What a roll of the `level`, `parry` or `block` is against, and what its options say of the row. */
  scoreOf(row, score) {
    return { name: row.name, target: parseInt(row[score]), options: score === "level" ? { obj: row } : {} };
  }

  /** Damage for a tracker that the victim lacks comes off his HP. */
  injure(damageType, injury) {
    const trackers = Object.entries(this.system.additionalresources?.tracker ?? {});
    const [key] = trackers.find(([, { alias }]) => alias === damageType) ?? [];
    const path = key
      ? `system.additionalresources.tracker.${key}`
      : `system.${damageType === "fat" ? "FP" : "HP"}`;
    const { value, isDamageTracker } = foundry.utils.getProperty(this, path);
    return this.update({ [`${path}.value`]: isDamageTracker ? value + injury : value - injury });
  }

  /** The real one also fills a blank `roll` from the body plan. */
  get hitLocationsWithDR() {
    return Object.values(this.system.hitlocations).map(({ where, dr, roll, split }) => {
      const rollText = roll || "-";
      return { where, dr: parseInt(dr) || 0, rollText, roll: totalsOf(rollText), split };
    });
  }

  /** It sees only dotted keys, and does not wait for the status. */
  async update(data, options) {
    for (const [pool, id] of setting("automatic-onethird") ? Object.entries(THIRDS) : []) {
      const key = `system.${pool}.value`;
      const active = data[key] < this.system[pool].max / 3;
      if (!(key in data) || active === this.statuses.has(id)) continue;
      this.toggleStatusEffect(id, { active });
      const whisper = game.users.filter(
        (user) => this.getUserLevel(user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
      );
      if (setting("show-chat-reeling-tired")) ChatMessage.create({ content: `${id}: ${active}`, whisper });
    }
    return super.update(data, options);
  }

  async handleEquipmentDrop(dragData) {
    return dropEquipment(this, dragData);
  }
}
