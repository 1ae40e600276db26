// The table of actions. Each is looked up when it is called, and some callers bypass `GURPS.performAction`.

import { damageRolls } from "./damage.js";
import { parselink } from "./links.js";
import { diceRoll, successRolls } from "./rolls.js";

export const actionFuncs = {
  ...successRolls,
  ...damageRolls,
  roll: diceRoll,
  modifier: ({ action }) => GURPS.ModifierBucket.addModifier(action.mod, action.desc) ?? true,
};

/** A link that names an actor swaps an unlinked copy for its base, and yields to any other selected actor. */
export async function performAction(action, actor, event = null, targets = []) {
  if (!action || !(action.type in actionFuncs)) return false;
  const named = game.actors.get(action.sourceId);
  if (named && (!actor || actor.id === named.id)) actor = named;
  const { orig: originalOtf, calcOnly } = action;
  if (["attribute", "skill-spell"].includes(action.type)) {
    // The score is worked out first, and awaited only if the handler is declared `async`.
    const handler = GURPS.actionFuncs[action.type];
    const asked = handler({ action, actor, event, targets, originalOtf, calcOnly: true });
    const score = handler.constructor.name === "AsyncFunction" ? await asked : asked;
    if (!(score?.target > 0)) return Boolean(void ui.notifications.warn("No viable skill"));
  }
  return GURPS.actionFuncs[action.type]({ action, actor, event, targets, originalOtf, calcOnly });
}

export async function executeOTF(text, isPrivate = false, event = null, actor = null) {
  const { action } = parselink(text.trim().replace(/^\[(.*)\]$/, "$1"));
  if (!action) return Boolean(void ui.notifications.warn(`"${text}" is not a roll`));
  event ??= { shiftKey: isPrivate, ctrlKey: false, data: {} };
  return Boolean(await GURPS.performAction(action, actor ?? GURPS.LastActor, event));
}
