// The modifier bucket: one for the page, whoever rolls next, and emptied by any roll.

export function modifier(value, desc = "", tagged = false) {
  const modint = parseInt(value);
  return { mod: modint < 0 ? `${modint}` : `+${modint}`, modint, desc, plus: modint >= 0, tagged };
}

export class ModifierBucket {
  modifierStack = {
    modifierList: [],
    removeIndex(index) {
      this.modifierList.splice(index, 1);
    },
  };

  refresh() {}

  /** Equal descriptions add together. */
  addModifier(value, desc, list, tagged = false) {
    list ??= this.modifierStack.modifierList;
    const same = list.find((entry) => entry.desc === desc);
    if (same) Object.assign(same, modifier(same.modint + parseInt(value), desc, same.tagged));
    else list.push(modifier(value, desc, tagged));
  }

  currentSum() {
    return this.modifierStack.modifierList.reduce((sum, { modint }) => sum + modint, 0);
  }

  applyMods(own = []) {
    const all = [...own, ...this.modifierStack.modifierList];
    this.clear();
    return all;
  }

  clear() {
    this.modifierStack.modifierList = [];
  }

  clearTaggedModifiers() {
    this.modifierStack.modifierList = this.modifierStack.modifierList.filter(({ tagged }) => !tagged);
  }
}
