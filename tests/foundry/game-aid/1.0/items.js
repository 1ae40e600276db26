// Equipment, traits and skills are Items, nested by `containedBy`. An Item's own id is not its `importid`.

import { MeleeAttack, RangedAttack } from "./attacks.js";
import { each, flag, number, numberOrNull, text, textOrNull, texts, typedParts } from "./schema.js";

export const sorted = (items) => items.toSorted((one, other) => one.sort - other.sort);

class ItemModel extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      ...each("importid importFrom originalName notes pageref itemModifiers bonuses", text),
      containedBy: new foundry.data.fields.DocumentIdField(),
      actions: typedParts({ meleeAttack: MeleeAttack, rangedAttack: RangedAttack }),
      vttNotes: textOrNull(),
      modifierTags: texts(),
      open: flag(true),
      disabled: flag(),
    };
  }

  get container() {
    return this.parent.actor?.items.get(this.containedBy) ?? null;
  }

  get children() {
    return sorted(
      this.parent.actor?.items.filter(({ system }) => system.containedBy === this.parent.id) ?? [],
    );
  }

  get allContents() {
    return this.children.flatMap((item) => [item, ...item.system.allContents]);
  }

  get enabled() {
    return !this.disabled;
  }
}

class EquipmentModel extends ItemModel {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      ...each("count weight cost uses maxuses", number),
      ...each("location techlevel legalityclass", text),
      categories: texts(),
      _carried: flag(true),
      equipped: flag(),
    };
  }

  get carried() {
    return this.container?.system.carried ?? this._carried;
  }

  get enabled() {
    return this.equipped && this.carried;
  }
}

class TraitModel extends ItemModel {
  static defineSchema() {
    return { ...super.defineSchema(), ...each("level cr", numberOrNull), points: number(), userdesc: text() };
  }
}

class SkillModel extends ItemModel {
  static defineSchema() {
    const own = { ...each("points importedLevel", number), ...each("specialization techlevel", textOrNull) };
    return { ...super.defineSchema(), ...own };
  }
}

export const itemModels = { equipment: EquipmentModel, feature: TraitModel, skill: SkillModel, spell: SkillModel };

export class GurpsItem extends Item {
  get containedBy() {
    return this.system.containedBy;
  }

  get contents() {
    return this.system.children;
  }

  get allContents() {
    return this.system.allContents;
  }

  getEmbeddedCollection(name) {
    return name === "Action" ? this.system.actions : super.getEmbeddedCollection(name);
  }
}
