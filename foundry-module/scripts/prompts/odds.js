/** The odds on a defense's buttons. They follow their prompt in their own time, and are never stored. */

import { CATALOG } from "../catalog.js";
import { tokenAt } from "../foundry/documents.js";
import { emit, listen } from "../foundry/module-socket.js";
import { ledger } from "../ledger.js";
import { guarded } from "../report.js";

/** @type {Protocol.PromptOdds[]} */
let known = [];
/** Whether this GM has been heard from in another tab, which Foundry does not tell. */
let hasOtherTab = false;
/** @type {WeakMap<Element, {button: Sunder.ShownButton, prompt: Sunder.ShownPrompt, title: string}>} */
const rooms = new WeakMap();

function stillWanted() {
  const { prompts } = ledger();
  return known.filter(({ key }) => prompts.some(({ odds }) => odds === key));
}

/**
 * The server does not hear of a status that is set by hand, and its figures would then be wrong.
 * @param {Sunder.ShownPrompt} prompt
 */
function figuresFor({ odds: key, token }) {
  const odds = known.findLast((one) => one.key === key);
  const statuses = tokenAt(token ?? "")?.actor?.statuses;
  if (!odds || Object.entries(odds.statuses ?? {}).some(([id, had]) => statuses?.has(id) !== had)) return [];
  return (game.user.isGM ? odds.gm : odds.players) ?? [];
}

/** @param {Element} control */
function fill(control) {
  const room = rooms.get(control);
  if (!room) return;
  const figures = figuresFor(room.prompt).find(({ otf }) => otf === room.button.otf);
  control.setAttribute("data-sunder-odds", figures?.text ?? "");
  control.setAttribute("title", figures && !room.button.halt ? figures.title : room.title);
}

/** Fills the buttons in where they stand, since a click is lost on one that is replaced. */
export function drawOdds() {
  for (const control of document.querySelectorAll("button.sunder-odds")) fill(control);
}

/**
 * Gives a new button a line for its odds, if it may get any.
 * @param {HTMLElement} control
 * @param {Sunder.ShownButton} button
 * @param {Sunder.ShownPrompt} prompt
 */
export function keepRoomForOdds(control, button, prompt) {
  if (!prompt.odds || !button.otf) return;
  control.classList.add("sunder-odds");
  rooms.set(control, { button, prompt, title: control.title });
  fill(control);
}

/** @param {Protocol.PromptOdds[]} odds */
function learn(odds) {
  known = [...stillWanted().filter(({ key }) => !odds.some((one) => one.key === key)), ...odds];
  guarded(drawOdds)();
}

/**
 * Leaves out the dozens of conditions that the defender does not have.
 * @param {Protocol.PromptOdds} odds
 * @returns {Sunder.SharedOdds}
 */
function shortened(odds) {
  const { statuses = {} } = odds;
  if (!CATALOG.conditions.every((id) => id in statuses)) return odds;
  const said = Object.entries(statuses).filter(([id, had]) => had || !CATALOG.conditions.includes(id));
  return { ...odds, statuses: Object.fromEntries(said), others: false };
}

/** @param {Sunder.SharedOdds} shared */
function inFull({ others, ...odds }) {
  const usual = others === false ? CATALOG.conditions.map((id) => [id, others]) : [];
  return { ...odds, statuses: { ...Object.fromEntries(usual), ...odds.statuses } };
}

/**
 * They are sent on only if another browser would show them. One that comes later asks.
 * @param {Protocol.PromptOdds[]} odds As the server has sent them to this browser.
 */
export function shareOdds(odds) {
  const otherGm = game.users.some((user) => user.isGM && user.active && user !== game.user);
  if (otherGm || hasOtherTab || odds.some(({ players }) => players?.length))
    emit({ type: "odds", odds: odds.map(shortened) });
  learn(odds);
}

export function followOdds() {
  listen((packet, sender) => {
    const isOwn = sender === game.user;
    hasOtherTab ||= isOwn;
    if (packet.type === "odds" && sender.isGM) learn(packet.odds.map(inFull));
    else if (packet.type === "odds?" && game.user.isGM && (known.length || isOwn))
      emit({ type: "odds", odds: stillWanted().map(shortened) });
  });
  const hooks = /** @type {const} */ (["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"]);
  for (const hook of hooks) Hooks.on(hook, () => void guarded(drawOdds)());
  // A GM always asks, so that his tabs come to know of each other.
  if (game.user.isGM || ledger().prompts.some(({ odds }) => odds)) emit({ type: "odds?" });
}
