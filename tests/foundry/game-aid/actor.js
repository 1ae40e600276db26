// The actor: stored data is not prepared data, and statuses bring modifiers of their own.

import { ApplyDamageDialog } from "./damage-drops.js";
import { dropEquipment } from "./equipment.js";
import { setting } from "./settings.js";

const POSTURES = ["prone", "kneel", "crouch", "sit", "crawl"];
const OTHERS =
  "stun mentalstun shock1 shock2 shock3 shock4 reeling exhausted disabled grapple disarmed fall pinned dead";
const PENALTIES = {
  prone: ["-3 lying down #defense", "-4 lying down #melee"],
  stun: ["-4 stunned #defense"],
  mentalstun: ["-4 stunned #defense"],
  ...Object.fromEntries([1, 2, 3, 4].map((shock) => [`shock${shock}`, [`-${shock} shock #hit`]])),
};
const TAGS = { M: ["hit", "melee"], R: ["hit", "ranged"], P: ["defense", "parry"], B: ["defense", "block"] };
const THIRDS = { HP: "reeling", FP: "exhausted" };

/** `9-10` is 9 and 10, and `-` is no roll at all. */
function totalsOf(text) {
  const [low, high = low] = text.match(/\d+/g)?.map(Number) ?? [];
  return low ? Array.from({ length: high - low + 1 }, (_, step) => low + step) : [];
}

export const statusEffects = [...POSTURES, ...OTHERS.split(" ")].map((id) => ({
  id,
  name: id.capitalize(),
  img: `icons/svg/${id}.svg`,
  ...(POSTURES.includes(id) && { flags: { gurps: { effect: { type: "posture" } } } }),
}));

export class GurpsActor extends Actor {
  prepareDerivedData() {
    const { system, statuses } = this;
    for (const attribute of Object.values(system.attributes)) attribute.value = parseInt(attribute.import);
    for (const list of [system.melee, system.ranged, system.skills]) {
      for (const row of Object.values(list)) row.level = parseInt(row.import);
    }
    for (const location of Object.values(system.hitlocations)) location.dr ||= location.import;
    system.currentdodge = this._source.system.currentdodge;
    for (const id of Object.values(THIRDS)) {
      system.conditions[id] = statuses.has(id);
      if (statuses.has(id)) system.currentdodge = Math.ceil(system.currentdodge / 2);
    }
    const best = (score) =>
      Math.max(0, ...Object.values(system.melee).map((row) => parseInt(row[score]) || 0));
    Object.assign(system, { equippedparry: best("parry"), equippedblock: best("block") });
    Object.assign(system.conditions, {
      posture: POSTURES.find((id) => statuses.has(id)) ?? "standing",
      maneuver:
        this.effects.find((effect) => effect.statuses.has("maneuver"))?.flags.gurps.name ?? "undefined",
    });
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

  /** Unlike Foundry's own, it clears other postures and always resolves to undefined. */
  async toggleStatusEffect(id, options) {
    const others = POSTURES.filter(
      (other) => POSTURES.includes(id) && other !== id && this.statuses.has(other),
    );
    await super.toggleStatusEffect(id, options);
    for (const other of others) await super.toggleStatusEffect(other);
  }

  /** Only in combat. */
  async replaceManeuver(name) {
    if (!this.getActiveTokens().some((token) => token.inCombat)) return;
    const data = { name, img: `icons/svg/${name}.svg`, statuses: ["maneuver"], flags: { gurps: { name } } };
    const old = this.effects.find((effect) => effect.statuses.has("maneuver"));
    await (old ? old.update(data) : this.createEmbeddedDocuments("ActiveEffect", [data]));
  }

  async addTaggedRollModifiers(chatthing) {
    const roll = chatthing.split("@").pop();
    const tags =
      roll === "Dodge]" ? ["defense", "dodge"] : chatthing ? (TAGS[roll.split(":")[0]] ?? []) : ["damage"];
    const own = [...this.statuses].flatMap((id) => PENALTIES[id] ?? []);
    const sizes = [...game.user.targets]
      .map(({ actor }) => parseInt(actor?.system.traits?.sizemod))
      .filter(Boolean);
    const entries = [
      ...own,
      ...(this.system.conditions.usermods ?? []),
      ...sizes.map((size) => `${size} size #hit`),
    ];
    const parries = (this.getFlag("gurps", "parries") ?? []).filter((name) => roll.includes(name));
    entries.push(...parries.map((name) => `-4 To Parry Penalty ${name} #parry`));
    for (const entry of entries) {
      const [, value, desc] = entry.match(/^(\S+) ([^#]*) #/) ?? [];
      for (const tag of tags)
        if (entry.includes(`#${tag}`)) GURPS.ModifierBucket.addModifier(value, desc, undefined, true);
    }
    return !chatthing;
  }

  async handleEquipmentDrop(dragData) {
    return dropEquipment(this, dragData);
  }

  handleDamageDrop(damageData) {
    const allowed = game.user.isGM || !game.settings.get("gurps", "only-gms-open-add");
    if (allowed) new ApplyDamageDialog(this, damageData).render(true);
    else ui.notifications.warn("Only a GM may apply damage");
  }
}
