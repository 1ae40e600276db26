/** Reads Game Aid's damage messages. */

import { figure, list, optionalText, text } from "../bounds.js";
import { flagsOf } from "../foundry/documents.js";

/** @param {ChatMessage.Implementation | undefined} message */
export function transferOf(message) {
  return /** @type {{gurps?: {transfer?: GameAid.Transfer}} | undefined} */ (message?.flags)?.gurps?.transfer;
}

/**
 * One for each roll in the message; none if it is no damage roll.
 * @param {ChatMessage.Implementation | undefined} message
 */
export function damageEntries(message) {
  return /** @type {GameAid.Damage[]} */ (list(transferOf(message)?.payload, 1000).filter(Boolean));
}

/** @param {Pick<GameAid.Damage, "id"> | undefined} damage */
export function messageHolding(damage) {
  // The first, since a later message could have copied the id.
  return game.messages.contents.find((message) =>
    damageEntries(message).some(({ id }) => id && id === damage?.id),
  );
}

/**
 * The dice and adds as they were rolled. Game Aid's own text has the bucket in it only at times.
 * @param {Roll} roll
 * @param {string} shown That text.
 */
function diceRolled(roll, shown) {
  const faces = roll.dice.flatMap((die) => die.results);
  if (!faces.length || /[x×*] *\d/i.test(`${shown} ${roll.formula}`)) return null;
  const adds = figure(faces.reduce((left, { result }) => left - result, Number(roll.total)));
  return `${faces.length}d${adds > 0 ? "+" : ""}${adds || ""}`;
}

/**
 * @param {GameAid.Damage[]} entries
 * @returns {Pick<Protocol.DamageRoll, "totals" | "rolled_for">}
 */
function severalRolls(entries) {
  if (entries.length < 2) return {};
  const names = entries.map(({ target }) => text(target));
  // Game Aid numbers repeated rolls in the field that otherwise names their targets.
  const named = names.every(Boolean) && names.some((name) => !/^\d+$/.test(name));
  return { totals: entries.map(({ damage }) => figure(damage)), ...(named && { rolled_for: names }) };
}

/**
 * @param {ChatMessage.Implementation} message
 * @returns {Protocol.DamageRoll | undefined} Nothing unless the damage is what the message shows the table.
 */
export function damageRoll(message) {
  const entries = damageEntries(message);
  const shown = new DOMParser().parseFromString(message.content, "text/html");
  const [first] = entries;
  const totals = [...shown.querySelectorAll(".roll-value")].map(({ textContent }) => Number(textContent));
  const borneOut = entries.every(({ damage }, place) => damage === totals[place]);
  if (!first || !message.rolls.length || !borneOut) return undefined;
  const stamp = flagsOf(message).stamp;
  const follows = stamp?.follows && messageHolding({ id: stamp.follows })?.id;
  const modifiers = [...shown.querySelectorAll(".modifier-list li")].slice(0, 100).map((item) => {
    const [value, ...words] = (item.textContent ?? "").trim().split(" ");
    return { value: figure(value), label: text(words.join(" ")) };
  });
  return {
    kind: "damage",
    label: optionalText(stamp?.label),
    row: optionalText(stamp?.row),
    formula: text(first.dice),
    rolled: diceRolled(message.rolls[0], text(first.dice)),
    total: figure(first.damage),
    damage_type: text(first.damageType),
    divisor: Math.max(-1, Math.min(1_000_000, Number(first.armorDivisor) || 0)),
    word: optionalText(first.damageModifier),
    location: optionalText(first.hitlocation),
    count: entries.length,
    ...severalRolls(entries),
    ...(follows && follows !== message.id && { follows }),
    ...(GURPS.DamageTables?.woundModifiers[text(first.damageType)]?.resource && { tracker: true }),
    modifiers,
  };
}
