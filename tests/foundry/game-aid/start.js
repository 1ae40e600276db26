// A small fake of the GURPS Game Aid: the seams that Sunder uses, with their traps, and nothing else.
// This is what both layouts do as they load. Each has a folder for the rest.

import { actionFuncs, executeOTF, performAction } from "./actions.js";
import { statusEffects } from "./actor.js";
import { ModifierBucket } from "./bucket.js";
import { ApplyDamageDialog, dropOnCanvas, wireDamage } from "./damage-drops.js";
import { DamageTables, gurpslink, parselink, wireLinks } from "./links.js";

/** Game Aid's own commands, of which these take any line that merely starts like them. */
const OWN_COMMANDS = /^\/(mod|man|sel|dev|fc|stop|slam|mook)|[/!?]help/;

globalThis.GURPS = {
  ...{ actionFuncs, DamageTables, executeOTF, gurpslink, parselink, performAction },
  LastActor: null,
  stopActions: false,
  lastTargetedRoll: {},
  lastTargetedRolls: {},

  SetLastActor(actor) {
    GURPS.LastActor = actor;
  },

  ClearLastActor(actor) {
    if (GURPS.LastActor === actor) GURPS.LastActor = canvas.tokens?.controlled[0]?.actor ?? null;
  },

  setLastTargetedRoll(chatdata, actorid, tokenid, updateOtherClients = false) {
    const record = { ...chatdata, actorid, tokenid };
    GURPS.lastTargetedRoll = GURPS.lastTargetedRolls[actorid] = GURPS.lastTargetedRolls[tokenid] = record;
    if (updateOtherClients) game.socket.emit("system.gurps", { chatdata: record, actorid, tokenid });
  },
};

function listenToChat() {
  const processors = [{ matches: (line) => OWN_COMMANDS.test(line), isGMOnly: () => false, process() {} }];
  GURPS.ChatProcessors = { registerProcessor: (processor) => processors.push(processor) };
  Hooks.on("chatMessage", (_log, text) => {
    const lines = text.replaceAll("<p>", "").replaceAll("</p>", "\n").trim().split("\n");
    const claims = lines.map((line) => [line, processors.find((processor) => processor.matches(line))]);
    for (const [line, processor] of claims) processor?.process(line);
    return !claims.some(([, processor]) => processor);
  });
  Hooks.on("preCreateChatMessage", (message) => void (message._source.content = gurpslink(message.content)));
  Hooks.on("renderChatMessage", (message, html) => {
    wireLinks(html);
    wireDamage(message, html);
  });
}

export function init() {
  Object.assign(GURPS, { ApplyDamageDialog, ModifierBucket: new ModifierBucket() });
  CONFIG.statusEffects = statusEffects;
  listenToChat();
  Hooks.on("dropCanvasData", dropOnCanvas);
  Hooks.call("gurpsinit", GURPS);
}

export function ready() {
  game.socket.on("system.gurps", (packet) => {
    if (packet.chatdata) GURPS.setLastTargetedRoll(packet.chatdata, packet.actorid, packet.tokenid, false);
  });
  Hooks.on("controlToken", ({ actor }, controlled) => {
    if (actor) GURPS[controlled ? "SetLastActor" : "ClearLastActor"](actor);
  });
  // Parries add up until the fighter's next turn, and so outside combat for ever.
  Hooks.on("combatTurnChange", ({ combatant }) => {
    if (game.user.isActiveGM && combatant?.actor?.flags.gurps?.parries)
      combatant.actor.setFlag("gurps", "parries", []);
  });
  // Displayed text is linked again, and goes in as markup.
  const enricher = async ([text]) =>
    Object.assign(document.createElement("span"), { innerHTML: gurpslink(text) });
  CONFIG.TextEditor.enrichers.push({ pattern: /\[.*\]/gm, enricher });
  Hooks.call("gurpsready");
}
