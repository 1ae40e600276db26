// A weapon's statistics. Each is stored in parts, may be given as text, and is printed one way.

import { each, flag, group, number } from "./schema.js";

const figures = (text) =>
  text
    .replace(/(\d),(\d{3})/g, "$1$2")
    .match(/\d*\.?\d+/g)
    ?.map(Number) ?? [];
const signed = (text) => parseInt(text.match(/-?\d+/)) || 0;
const isNone = (text) => /^(no|[-–—]?)$/i.test(text.trim());
const pair = (first, second, sign) => (second ? `${first}${sign}${second}` : `${first}`);
const mode = () =>
  group({
    ...each("shotsPerAttack secondaryProjectiles", number),
    ...each("fullAutoOnly highCyclicControlledBursts", flag),
  });

const STATISTICS = {
  parry: {
    schema: () => ({ ...each("canParry fencing unbalanced", flag), modifier: number() }),
    parse: (text) =>
      isNone(text)
        ? {}
        : { canParry: true, fencing: /f/i.test(text), unbalanced: /u/i.test(text), modifier: signed(text) },
  },
  block: {
    schema: () => ({ canBlock: flag(), modifier: number() }),
    parse: (text) => (isNone(text) ? {} : { canBlock: true, modifier: signed(text) }),
  },
  reach: {
    schema: () => ({ ...each("min max", number), ...each("closeCombat changeRequiresReady", flag) }),
    parse(text) {
      const yards = figures(text);
      const [closeCombat, changeRequiresReady] = [/c/i.test(text), text.includes("*")];
      return { min: yards[0], max: yards.at(-1), closeCombat, changeRequiresReady };
    },
    print({ min, max, closeCombat, changeRequiresReady }) {
      const yards = max && pair(min, max > min && max, "-");
      return [closeCombat && "C", yards].filter(Boolean).join() + (changeRequiresReady ? "*" : "");
    },
  },
  acc: {
    schema: () => ({ ...each("base scope", number), jet: flag() }),
    parse: (text) => ({ base: figures(text)[0], scope: figures(text)[1] }),
    print: ({ base, scope }) => pair(base, scope, "+"),
  },
  range: {
    schema: () => ({ ...each("halfDamage min max", number), ...each("musclePowered inMiles", flag) }),
    parse(text) {
      const [max, halfDamage] = figures(text).reverse();
      return { halfDamage, max, musclePowered: /[x×]/.test(text) };
    },
    print: ({ halfDamage, max, musclePowered }) =>
      [halfDamage, max]
        .filter(Boolean)
        .map((yards) => (musclePowered ? "x" : "") + yards.toLocaleString())
        .join("/"),
  },
  rateOfFire: {
    schema: () => ({ ...each("mode1 mode2", mode), jet: flag() }),
    parse: (text) => ({
      mode1: { shotsPerAttack: figures(text)[0], secondaryProjectiles: figures(text)[1] },
    }),
    print: ({ mode1 }) => pair(mode1.shotsPerAttack || "", mode1.secondaryProjectiles, "x"),
  },
  shots: {
    schema: () => ({
      ...each("count inChamber duration reloadTime", number),
      ...each("reloadTimeIsPerShot thrown", flag),
    }),
    parse(text) {
      const [[count, inChamber], [reloadTime]] = [...text.split("("), ""].map(figures);
      return {
        count,
        inChamber,
        reloadTime,
        reloadTimeIsPerShot: /i\)/.test(text),
        thrown: /^t/i.test(text),
      };
    },
    print({ count, inChamber, reloadTime, reloadTimeIsPerShot, thrown }) {
      const reload = reloadTime ? `(${reloadTime}${reloadTimeIsPerShot ? "i" : ""})` : "";
      return (thrown ? "T" : pair(count || "", inChamber, "+")) + reload;
    },
  },
  bulk: {
    schema: () => ({ ...each("normal giant", number), retractingStock: flag() }),
    parse: (text) => ({ normal: signed(text) }),
    print: ({ normal }) => (normal < 0 ? `${normal}` : ""),
  },
  recoil: {
    schema: () => each("shot slug", number),
    parse: (text) => ({ shot: figures(text)[0], slug: figures(text)[1] }),
    print: ({ shot, slug }) => pair(shot || "", slug, "/"),
  },
};

class StatisticField extends foundry.data.fields.SchemaField {
  _cast(value) {
    return super._cast(typeof value === "string" ? STATISTICS[this.name].parse(value) : value);
  }
}

export const statistics = (...names) =>
  Object.fromEntries(names.map((name) => [name, new StatisticField(STATISTICS[name].schema())]));

export const printed = (attack, name) => STATISTICS[name].print(attack[name]);
