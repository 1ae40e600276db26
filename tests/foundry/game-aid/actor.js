// What the actor is in either layout: statuses bring modifiers of their own.

import { ApplyDamageDialog } from "./damage-drops.js";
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
export const THIRDS = { HP: "reeling", FP: "exhausted" };

/** `9-10` is 9 and 10, and `-` is no roll at all. */
export function totalsOf(text) {
  const [low, high = low] = text.match(/\d+/g)?.map(Number) ?? [];
  return low ? Array.from({ length: high - low + 1 }, (_, step) => low + step) : [];
}

export const statusEffects = [...POSTURES, ...OTHERS.split(" ")].map((id) => ({
  id,
  name: id.capitalize(),
  img: `icons/svg/${id}.svg`,
  ...(POSTURES.includes(id) && { flags: { gurps: { effect: { type: "posture" } } } }),
}));

/** Each layout adds `sizeModifier`, `countsParries`, `scoreOf` and `injure`. */
export class BaseActor extends Actor {
  get posture() {
    return POSTURES.find((id) => this.statuses.has(id)) ?? "standing";
  }

  get maneuver() {
    return this.effects.find((effect) => effect.statuses.has("maneuver"))?.flags.gurps.name;
  }

  /** Reeling and tiredness each halve a Dodge. */
  halved(dodge) {
    return Object.values(THIRDS).reduce(
      (left, id) => (this.statuses.has(id) ? Math.ceil(left / 2) : left),
      dodge,
    );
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
    const sizes = [...game.user.targets].map(({ actor }) => actor?.sizeModifier).filter(Boolean);
    const entries = [
      ...own,
      ...(this.system.conditions.usermods ?? []),
      ...sizes.map((size) => `${size} size #hit`),
    ];
    const parried = (this.countsParries && this.getFlag("gurps", "parries")) || [];
    const parries = parried.filter((name) => roll.includes(name));
    entries.push(...parries.map((name) => `-4 To Parry Penalty ${name} #parry`));
    for (const entry of entries) {
      const [, value, desc] = entry.match(/^(\S+) ([^#]*) #/) ?? [];
      for (const tag of tags)
        if (entry.includes(`#${tag}`)) GURPS.ModifierBucket.addModifier(value, desc, undefined, true);
    }
    return !chatthing;
  }

  handleDamageDrop(damageData) {
    const allowed = game.user.isGM || !setting("only-gms-open-add");
    if (allowed) new ApplyDamageDialog(this, damageData).render(true);
    else ui.notifications.warn("Only a GM may apply damage");
  }
}
