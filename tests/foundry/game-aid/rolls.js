// Success rolls. Their messages carry no flags, target or result: only markup, and a global that anyone overwrites.

import { labelOf, quoted, withoutBrackets } from "./links.js";
import { setting } from "./settings.js";

const { escapeHTML, getProperty } = foundry.utils;
const say = (key) => game.i18n.localize(`GURPS.${key}`);

export const autoAdd = () => setting("use-tagged-modifiers").autoAdd;
const modeKey = () => (game.release.generation >= 14 ? "messageMode" : "rollMode");

export function modeOptions(blind) {
  const blindMode = game.release.generation >= 14 ? "blind" : "blindroll";
  return { [modeKey()]: blind ? blindMode : game.settings.get("core", modeKey()) };
}

export async function confirm(title, { roll, cancel }) {
  if (!setting("show-confirmation-roll-dialog")) return roll?.() ?? "roll";
  // The real one awaits a promise of jQuery's here, so its dialog opens a timer after the click.
  await $().promise();
  return foundry.applications.api.DialogV2.wait({
    window: { title: "Confirm" },
    content: escapeHTML(title),
    buttons: [
      { action: "roll", label: "Roll", default: true, callback: roll },
      { action: "cancel", label: "Cancel", callback: cancel },
    ],
  });
}

function content({ prefix, chatthing, origtarget, targetmods, rtotal, failure, followon, ...result }) {
  const critical = result.isCritSuccess || result.isCritFailure;
  const failed = !result.isCritSuccess && failure;
  const verdict = say(`roll${critical ? "Critical" : ""}${failed ? "Failure" : "Success"}`);
  const modifiers = targetmods.map(({ mod, desc }) => `<li>[${mod} ${escapeHTML(desc)}]</li>`).join("");
  return `<div class='roll-message gga-chat-message'>
    <div class='prefix'>${prefix} <div class='roll-result'>${escapeHTML(chatthing)}</div> (${origtarget})</div>
    ${modifiers && `<ul class='modifier-list'>${modifiers}</ul>`}
    <div class='verdict'><span class='roll-value'>${rtotal}</span>
      <span class='${critical ? "crit " : ""}${failed ? "failure" : "success"}'>${verdict}</span></div>
    ${followon && !failure ? `${say("damage")}: <div class='roll-result'>${escapeHTML(followon)}</div>` : ""}</div>`;
}

async function rollNow(actor, action, event, own, { thing, origtarget, ...about }) {
  GURPS.stopActions = false;
  const targetmods = GURPS.ModifierBucket.applyMods(own);
  const modifier = targetmods.reduce((sum, { modint }) => sum + modint, 0);
  const finaltarget = origtarget + modifier;
  const roll = await Roll.create(`3d6[${thing}]`).evaluate();
  const rtotal = roll.total;
  const record = {
    ...{ ...about, thing, origtarget, targetmods, modifier, finaltarget, rtotal, fromUser: game.user.id },
    rolls: roll.dice[0].results.map(({ result }) => result).join(),
    margin: finaltarget - rtotal,
    seventeen: rtotal >= 17,
    failure: rtotal >= 17 || rtotal > finaltarget,
    isCritSuccess: rtotal <= Math.clamp(finaltarget - 10, 4, 6),
    isCritFailure: rtotal >= (finaltarget > 15 ? 18 : 17) || rtotal - finaltarget >= 10,
    isBlind: Boolean(action.blindroll),
  };
  const speaker = ChatMessage.getSpeaker({ actor });
  GURPS.setLastTargetedRoll(record, speaker.actor, speaker.token, true);
  // Counting a parry takes a write, so its message comes a round trip after the record.
  if (action.type === "weapon-parry" && speaker.token) {
    await actor.setFlag("gurps", "parries", [...(actor.getFlag("gurps", "parries") ?? []), thing]);
  }
  const data = { user: game.user.id, speaker, content: content(record), rolls: [roll] };
  if (event?.shiftKey) data.whisper = [game.user.id];
  ChatMessage.create(data, modeOptions(action.blindroll));
  return !record.failure;
}

function doRoll(call, about, options) {
  if (!about.origtarget) return false;
  return call.calcOnly ? { target: about.origtarget, thing: about.thing } : askAndRoll(call, about, options);
}

async function askAndRoll({ action, actor, event }, about, options) {
  const bucket = GURPS.ModifierBucket;
  const own = [];
  if (autoAdd()) bucket.clearTaggedModifiers();
  if (action.mod) bucket.addModifier(action.mod, action.desc || "from action", autoAdd() ? undefined : own);
  if (autoAdd())
    await actor.addTaggedRollModifiers(about.chatthing, { blind: action.blindroll, event, ...options });
  return confirm(about.thing, {
    roll: () => rollNow(actor, action, event, own, about),
    cancel() {
      bucket.clearTaggedModifiers();
      GURPS.stopActions = true;
      return false;
    },
  });
}

function weaponRoll(score, prefix, letterOf) {
  return (call) => {
    const { action, actor } = call;
    const row = actor && GURPS.findAttack(actor.system, action.name, action.isMelee, action.isRanged);
    if (!row) return Boolean(void ui.notifications.warn(`No attack named ${escapeHTML(action.name)}`));
    const { name, target, options } = actor.scoreOf(row, score);
    const thing = withoutBrackets(name);
    const link = (letter) => `[@${actor.id}@${letter}:${quoted(labelOf(thing, row.mode))}]`;
    const about = { prefix, thing, chatthing: link(letterOf(action)), origtarget: target };
    return doRoll(call, score === "level" ? { ...about, followon: link("D") } : about, options);
  };
}

function scoreRoll(prefix, scoreOf) {
  return (call) => {
    const { action, actor } = call;
    if (!actor) return Boolean(void ui.notifications.warn("You must have a character selected"));
    const origtarget = parseInt(action.target) || parseInt(scoreOf(actor.system, action));
    const about = {
      prefix: prefix(),
      thing: action.name,
      chatthing: `[@${actor.id}@${action.orig}]`,
      origtarget,
    };
    return doRoll(call, about, { action });
  };
}

/** Plain dice take the bucket into their formula, and leave no record. */
export function diceRoll({ action, actor }) {
  async function roll() {
    GURPS.stopActions = false;
    const modifiers = GURPS.ModifierBucket.applyMods();
    const added = modifiers.reduce((sum, { modint }) => sum + modint, 0);
    const dice = await Roll.create(`${action.formula}+${added}`).evaluate();
    const words = [action.orig, ...modifiers.map(({ mod, desc }) => `${mod} ${desc}`)].join(" ");
    const content = `<div class='roll-message'>${escapeHTML(words)} = ${dice.total}</div>`;
    ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor }), content, rolls: [dice] }, modeOptions());
    return true;
  }
  return confirm(action.formula, { roll, cancel: () => !(GURPS.stopActions = true) });
}

const attack = weaponRoll("level", "", ({ isMelee, isRanged }) => (isMelee ? (isRanged ? "A" : "M") : "R"));

// The same actions are `async` as in Game Aid 1.0.
export const successRolls = {
  attack: async (call) => attack(call),
  "weapon-parry": weaponRoll("parry", "Parry:", () => "P"),
  "weapon-block": weaponRoll("block", "Block:", () => "B"),
  attribute: scoreRoll(
    () => say("rollVs"),
    (system, { path }) => getProperty(system, path),
  ),
  "skill-spell": scoreRoll(
    () => "",
    (system, { name }) => Object.values(system.skills).find((skill) => skill.name.startsWith(name))?.level,
  ),
};
