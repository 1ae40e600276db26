// Damage rolls, which name no weapon and no attack.

import { parselink } from "./links.js";
import { autoAdd, confirm, modeOptions } from "./rolls.js";

const { escapeHTML, randomID } = foundry.utils;
const FORMULA = /^(?<dice>\d+d?)(?<adds>(?:[+-]\d+)*)(?:[x×*](?<times>\d+))? *(?:\((?<divisor>-?[\d.]+)\))?/;

async function rollEntry({ action, actor }, formula, shown, modifiers, target) {
  const { dice, adds, times = 1, divisor = 0 } = formula.match(FORMULA).groups;
  const roll = await Roll.create(
    `${dice.replace("d", "d6[Damage]")}${adds}${modifiers.map(({ mod }) => mod).join("")}`,
  ).evaluate();
  const damage = Math.max(roll.total, action.damagetype === "cr" ? 0 : 1) * times;
  // With automatic modifiers, the bucket is written into plain dice.
  const added = modifiers.reduce((sum, { modint }) => sum + modint, 0);
  if (autoAdd() && added && shown === formula) {
    const sum = (adds.match(/[+-]\d+/g) ?? []).reduce((all, add) => all + Number(add), added);
    shown = formula.replace(`d${adds}`, `d${sum > 0 ? "+" : ""}${sum || ""}`);
  }
  return {
    ...{ id: randomID(), attacker: (actor ?? game.user).id, dice: shown, damage, roll, target },
    damageType: action.damagetype,
    damageModifier: action.extdamagetype ?? null,
    armorDivisor: Number(divisor),
    hitlocation: action.hitlocation ?? null,
  };
}

function content(entries, modifiers, aimedAt) {
  const listed = modifiers.map(({ mod, desc }) => `<li>${mod} ${escapeHTML(desc)}</li>`).join("");
  const part = ({ target, damage }) => `<div class='gurps damage-message'>
    ${escapeHTML(target) || game.i18n.localize("GURPS.damage")}: <span class='roll-value'>${damage}</span></div>`;
  return `<div><div class='prefix'>${entries[0].dice} ${entries[0].damageType}</div>
    ${aimedAt ? `<div><i class='fa-solid fa-bullseye'></i> Aimed at ${escapeHTML(aimedAt.name)}</div>` : ""}
    <div class='roll-message'>${listed && `<ul class='modifier-list'>${listed}</ul>`}</div>
    <div class='damage-chat-message'>${entries.map(part).join("")}
      ${entries.length > 1 ? "<div class='gurps damage-all-message'>All the damage</div>" : ""}
      ${aimedAt ? `<button class='apply-all'>Apply to ${escapeHTML(aimedAt.name)}</button>` : ""}</div></div>`;
}

/** One roll for each of the call's `targets`, which are names or numbers. The message holds only the first's dice. */
async function prepareMessage(call, formula, shown) {
  const modifiers = GURPS.ModifierBucket.applyMods();
  const entries = [];
  for (const target of call.targets?.length ? call.targets : [""])
    entries.push(await rollEntry(call, formula, shown, modifiers, target));
  const aimedAt = game.user.targets.first();
  const data = {
    speaker: ChatMessage.getSpeaker({ actor: call.actor }),
    rolls: [entries[0].roll],
    content: content(entries, modifiers, aimedAt),
    "flags.gurps.transfer": { type: "damageItem", payload: entries, userTarget: aimedAt?.id ?? null },
  };
  // The user's roll mode then overrides this, unless that is private too.
  if (call.event?.shiftKey)
    Object.assign(data, { blind: true, whisper: game.users.filter((u) => u.isGM).map((u) => u.id) });
  return () => ChatMessage.create(data, modeOptions(false));
}

async function rollDamage(call, formula, shown) {
  const { action, actor } = call;
  if (action.mod) GURPS.ModifierBucket.addModifier(action.mod, action.desc);
  if (actor && autoAdd()) await actor.addTaggedRollModifiers("", { action }, action.att);
  if ((await confirm(formula, {})) === "roll") {
    // The real one does not wait for its message, so follow-on damage begins before that is written.
    Promise.resolve(await prepareMessage(call, formula, shown)).then((write) => write());
    return action.next ? GURPS.performAction(action.next, actor, call.event, call.targets) : true;
  }
  GURPS.ModifierBucket.clear();
  GURPS.stopActions = true;
  return false;
}

export const damageRolls = {
  damage: async (call) => rollDamage(call, call.action.formula, call.action.formula),

  async deriveddamage(call) {
    const { derivedformula, formula } = call.action;
    const base = call.actor.system[derivedformula === "sw" ? "swing" : "thrust"];
    // As the real one does, it claims success even after a Cancel.
    await rollDamage(call, base + formula, derivedformula + formula);
    return true;
  },

  attackdamage({ action, actor, event, targets }) {
    const att = actor && GURPS.findAttack(actor.system, action.name, action.isMelee, action.isRanged);
    if (!att) return Boolean(void ui.notifications.warn(`No attack named ${escapeHTML(action.name)}`));
    if (action.calcOnly) return att.damage;
    const text = att.damage instanceof Set ? [...att.damage].join() : att.damage;
    const blow = { ...parselink(text).action, mod: action.mod, desc: action.desc, att };
    return GURPS.actionFuncs[blow.type]({ action: blow, actor, event, targets });
  },
};
