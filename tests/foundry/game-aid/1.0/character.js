// A character's `system`. What is left of HP is only derived, and every list is a view of the Items.

import { THIRDS, totalsOf } from "../actor.js";
import { sorted } from "./items.js";
import { Part, each, flag, group, number, numberOrNull, parts, text, textOrNull, texts } from "./schema.js";
import { equipmentRow, keyed, locationRow, meleeRow, rangedRow, skillRow, traitRow } from "./views.js";

const { ArrayField, EmbeddedDataField, TypedObjectField } = foundry.data.fields;

class Pool extends foundry.abstract.DataModel {
  static defineSchema() {
    return each("damage min max points", number);
  }

  get value() {
    return this.max - this.damage;
  }
}

class HitLocation extends Part {
  static documentName = "HitLocation";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...each("where rollText", text),
      ...each("importedDR penalty _dr drMod drItem", number),
      ...{ drCap: numberOrNull(0), role: textOrNull(), split: new TypedObjectField(number()) },
    };
  }

  get dr() {
    return this._dr;
  }

  get roll() {
    return totalsOf(this.rollText);
  }
}

class Tracker extends Part {
  static documentName = "ResourceTracker";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...each("isDamageType isAccumulator isMaxEnforced isMinEnforced", flag),
      ...{ alias: text(), min: number(), currentValue: numberOrNull(), initialValue: textOrNull() },
    };
  }

  get max() {
    return Number(this.initialValue);
  }

  get value() {
    return this.currentValue ?? (this.isAccumulator ? 0 : this.max);
  }
}

const bought = () => group(each("value points", number));
const attribute = () => group({ importedValue: number(10), value: number(10), points: number() });
const modifiers = () => group({ modifiers: new ArrayField(text()) });

export class CharacterModel extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      attributes: group(each("ST DX IQ HT WILL PER QN", attribute)),
      ...each("HP FP QP", () => new EmbeddedDataField(Pool)),
      ...each("basicmove basicspeed", bought),
      ...each("thrust swing bodyplan holderItemId", text),
      dodge: group({ value: number() }),
      hitlocationsV2: parts(HitLocation),
      profile: group({ ...each("title race gender hand height weight techlevel modifiedon", text), sizemod: number() }),
      additionalresources: group({
        ...each("importname importpath", textOrNull),
        ...{ tracker: parts(Tracker), currentEncumbrance: number() },
      }),
      conditionalinjury: group({ RT: bought(), injury: group(each("severity daystoheal", number)) }),
      conditions: group({
        ...each("self target", modifiers),
        ...each("reeling exhausted", flag),
        ...{ posture: text(), maneuver: textOrNull(), usermods: texts() },
      }),
    };
  }

  /** So no update is ever empty, even one whose own changes are all dropped. */
  async _preUpdate(changes) {
    foundry.utils.setProperty(changes, "system.profile.modifiedon", new Date().toISOString());
  }

  prepareDerivedData() {
    const actor = this.parent;
    for (const one of Object.values(this.attributes)) one.value = one.importedValue;
    for (const place of this.hitlocationsV2)
      place._dr = Math.max(place.drCap ?? 0, place.importedDR + place.drMod);
    for (const id of Object.values(THIRDS)) this.conditions[id] = actor.statuses.has(id);
    // Whatever is stored as the user's modifiers is ignored.
    const lines = actor.items.contents.flatMap(({ id, system }) => {
      const source = id === this.holderItemId ? "custom" : id;
      return system.itemModifiers.split("\n").flatMap((line) => (line ? `${line} @${source}` : []));
    });
    Object.assign(this.conditions, { posture: actor.posture, maneuver: actor.maneuver ?? null });
    this.conditions.usermods = new Set(lines);
    this.encumbrance = [0, 1, 2, 3, 4].map((level) => ({
      ...{ key: `enc${level}`, level, current: level === this.additionalresources.currentEncumbrance },
      dodge: actor.halved(Math.max(1, this.dodge.value - level)),
    }));
    this.defenses = each("parry block dodge", () => ({ bonus: 0 }));
    for (const { system } of actor.items) for (const attack of system.actions) attack.prepare();
    const best = (score) => Math.max(0, ...this.meleeV2.map((attack) => attack[score]));
    Object.assign(this, { equippedparry: best("parryLevel"), equippedblock: best("blockLevel") });
  }

  get currentdodge() {
    return this.encumbrance.find(({ current }) => current).dodge;
  }

  get holderItem() {
    return this.parent.items.get(this.holderItemId);
  }

  _outermost(type) {
    const isListed = (item) => item.type === type && !item.containedBy && item !== this.holderItem;
    return sorted(this.parent.items.filter(isListed));
  }

  /** An Item that is not equipped, or not carried, has no attacks. */
  _attacks(type) {
    const ready = this.parent.items.filter(({ system }) => system.enabled);
    return ready.flatMap(({ system }) => system.actions.filter((attack) => attack.type === type));
  }

  get meleeV2() {
    return this._attacks("meleeAttack");
  }

  get rangedV2() {
    return this._attacks("rangedAttack");
  }

  get equipmentV2() {
    const list = (carried) => this._outermost("equipment").filter(({ system }) => system.carried === carried);
    return { carried: list(true), other: list(false) };
  }

  get equipment() {
    const { carried, other } = this.equipmentV2;
    return { carried: keyed(carried.map(equipmentRow), 4), other: keyed(other.map(equipmentRow), 4) };
  }

  get ads() {
    return keyed(this._outermost("feature").map(traitRow));
  }

  get spells() {
    return keyed(this._outermost("spell").map(skillRow));
  }

  get skills() {
    return keyed(this._outermost("skill").map(skillRow));
  }

  get melee() {
    return keyed(this.meleeV2.map(meleeRow));
  }

  get ranged() {
    return keyed(this.rangedV2.map(rangedRow));
  }

  get hitlocations() {
    return keyed(this.hitlocationsV2.map(locationRow));
  }

  /** By the exact name. The first words in parentheses are taken for the mode, even if they are the name's. */
  findAttack(label, isMelee, isRanged) {
    const [usage = "", mode] = label.match(/ \(([^()]+)\)/) ?? [];
    const attacks = [...(isMelee ? this.meleeV2 : []), ...(isRanged ? this.rangedV2 : [])];
    const name = label.replace(usage, "");
    return (
      attacks.find((attack) => attack._displayName === name && (!mode || attack.mode === mode)) ??
      attacks.find((attack) => attack.item.name === label && !attack.mode) ??
      null
    );
  }
}
