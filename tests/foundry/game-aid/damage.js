// Damage rolls, which name no weapon and no attack, and the dialog that applies them to HP.

import { parselink } from "./links.js";
import { autoAdd, confirm, findAttack, modeOptions } from "./rolls.js";

const { escapeHTML, randomID } = foundry.utils;
const FORMULA = /^(?<dice>\d+)d(?<adds>(?:[+-]\d+)*)(?:[x×*](?<times>\d+))? *(?:\((?<divisor>[\d.]+)\))?/;

async function post({ action, actor, event }, formula, shown) {
  const { dice, adds, times = 1, divisor = 0 } = formula.match(FORMULA).groups;
  const modifiers = GURPS.ModifierBucket.applyMods();
  const roll = await Roll.create(
    `${dice}d6[Damage]${adds}${modifiers.map(({ mod }) => mod).join("")}`,
  ).evaluate();
  const damage = Math.max(roll.total, action.damagetype === "cr" ? 0 : 1) * times;
  // With automatic modifiers, the bucket is written into plain dice.
  const added = modifiers.reduce((sum, { modint }) => sum + modint, 0);
  if (autoAdd() && added && shown === formula) {
    const sum = (adds.match(/[+-]\d+/g) ?? []).reduce((all, add) => all + Number(add), added);
    shown = formula.replace(`d${adds}`, `d${sum > 0 ? "+" : ""}${sum || ""}`);
  }
  const entry = {
    ...{ id: randomID(), attacker: (actor ?? game.user).id, dice: shown, damage, roll, target: "" },
    damageType: action.damagetype,
    damageModifier: action.extdamagetype ?? null,
    armorDivisor: Number(divisor),
    hitlocation: action.hitlocation ?? null,
  };
  const aimedAt = game.user.targets.first();
  const listed = modifiers.map(({ mod, desc }) => `<li>${mod} ${escapeHTML(desc)}</li>`).join("");
  const data = {
    speaker: ChatMessage.getSpeaker({ actor }),
    rolls: [roll],
    content: `<div><div class='prefix'>${shown} ${action.damagetype}</div>
      <div class='roll-message'>${listed && `<ul class='modifier-list'>${listed}</ul>`}</div>
      <div class='damage-chat-message'><div class='gurps damage-message'>
        ${game.i18n.localize("GURPS.damage")}: <span class='roll-value'>${damage}</span></div>
        ${aimedAt ? `<button class='apply-all'>Apply to ${escapeHTML(aimedAt.name)}</button>` : ""}</div></div>`,
    "flags.gurps.transfer": { type: "damageItem", payload: [entry], userTarget: aimedAt?.id ?? null },
  };
  // The user's roll mode then overrides this, unless that is private too.
  if (event?.shiftKey)
    Object.assign(data, { blind: true, whisper: game.users.filter((u) => u.isGM).map((u) => u.id) });
  ChatMessage.create(data, modeOptions(false));
}

async function rollDamage(call, formula, shown) {
  const { action, actor } = call;
  if (action.mod) GURPS.ModifierBucket.addModifier(action.mod, action.desc);
  if (actor && autoAdd()) await actor.addTaggedRollModifiers("", { action }, action.att);
  if ((await confirm(formula, {})) === "roll") {
    await post(call, formula, shown);
    return action.next ? GURPS.performAction(action.next, actor, call.event) : true;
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
    const att = actor && findAttack(actor, action.name, action.isMelee, action.isRanged);
    if (!att) return Boolean(void ui.notifications.warn(`No attack named ${escapeHTML(action.name)}`));
    if (action.calcOnly) return att.damage;
    const blow = { ...parselink(att.damage).action, mod: action.mod, desc: action.desc, att };
    return GURPS.actionFuncs[blow.type]({ action: blow, actor, event, targets });
  },
};

export function wireDamage(message, html) {
  const { transfer } = message.flags.gurps ?? {};
  html.find(".damage-message").each((index, part) => {
    part.draggable = true;
    part.addEventListener("dragstart", ({ dataTransfer }) => {
      dataTransfer.setData(
        "text/plain",
        JSON.stringify({ type: "damageItem", payload: transfer.payload[index] }),
      );
    });
  });
  const button = html.find("button.apply-all");
  if (!game.user.isGM) button.hide();
  button.on("click", () => canvas.tokens.get(transfer.userTarget).actor.handleDamageDrop(transfer.payload));
}

/** As the real one does, it hangs the token itself on the payload, which then cannot be turned into JSON. */
export async function dropOnCanvas(_canvas, { type, payload, x, y }) {
  if (type !== "damageItem") return;
  if (!game.user.isGM) return void ui.notifications.warn("Only a GM may apply damage");
  for (const token of canvas.tokens.placeables.filter(({ bounds }) => bounds.contains(x, y))) {
    await token.actor?.handleDamageDrop(Object.assign(payload, { token }));
  }
}

export class ApplyDamageDialog extends foundry.appv1.api.Application {
  constructor(actor, damageData) {
    super({ id: "apply-damage-dialog", title: "Apply Damage" });
    const [{ damage, damageType, attacker }] = [damageData].flat();
    this.actor = actor;
    this._calculator = { basicDamage: damage, damageType, attacker, hitLocation: "Torso" };
  }

  async _renderInner() {
    return $("<div><button id='apply-publicly'>Apply directly</button></div>");
  }

  activateListeners(html) {
    html
      .find("#apply-publicly")
      .on("click", () => this.resolveInjury(false, this._calculator.basicDamage, true));
  }

  async resolveInjury(keepOpen, injury) {
    await this.actor.update({ "system.HP.value": this.actor.system.HP.value - injury });
    // The real one posts its card after it has returned.
    Promise.resolve().then(() => {
      ChatMessage.create({ content: `${escapeHTML(this.actor.name)} loses ${injury} HP.` });
      if (!keepOpen) this.close();
    });
  }
}
