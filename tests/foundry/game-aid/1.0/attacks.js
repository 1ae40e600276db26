// Attacks, which are an Item's actions. Parry and Block are stored as offsets from what the skill gives.

import { parselink } from "../links.js";
import { Part, each, flag, number, text, texts } from "./schema.js";
import { statistics } from "./statistics.js";

export const defenseAt = (level) => Math.floor(level / 2) + 3;

class Attack extends Part {
  static documentName = "Action";

  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...each("type mode notes otf st itemModifiers", text),
      ...each("importedLevel extraAttacks", number),
      ...each("damage modifierTags", texts),
      disabled: flag(),
    };
  }

  get item() {
    return this.document;
  }

  /** An imported attack has no name of its own. */
  get _displayName() {
    return this.name || this.item.name;
  }

  /** A roll string gives the level, if the handler of its action answers at once. */
  prepare() {
    const { action } = parselink(this.otf);
    const found = action && GURPS.performAction({ ...action, calcOnly: true }, this.item.actor);
    this.level = found?.target ?? this.importedLevel;
  }
}

export class MeleeAttack extends Attack {
  static defineSchema() {
    return { ...super.defineSchema(), ...statistics("reach", "parry", "block"), baseParryPenalty: number() };
  }

  prepare() {
    super.prepare();
    const { parry, block, level } = this;
    const none = (defense) => game.i18n.localize(`GURPS.action.meleeAttack.${defense}Disabled`);
    this.parryLevel = parry.canParry ? defenseAt(level) + parry.modifier : 0;
    this.blockLevel = block.canBlock ? defenseAt(level) + block.modifier : 0;
    const marks = (parry.fencing ? "F" : "") + (parry.unbalanced ? "U" : "");
    this.parryText = parry.canParry ? this.parryLevel + marks : none("parry");
    this.blockText = block.canBlock ? `${this.blockLevel}` : none("block");
  }
}

export class RangedAttack extends Attack {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...statistics("acc", "range", "rateOfFire", "shots", "bulk", "recoil"),
    };
  }
}
