/** Carries a command or a damage drop from any browser to the writer's, and the outcome back. */

import { text } from "../bounds.js";
import { emit, listen, thisTab } from "../foundry/module-socket.js";
import { openDialog } from "../game-aid/damage-drops.js";
import { notify, t } from "../report.js";
import { within } from "../waiting.js";
import { requestedEvent } from "./events.js";
import { link } from "./link.js";

/** How long the writer has to say that it is there. */
const TAKEN_MS = 5000;
/** The same, once a tab of the active GM has said that it has no link: another of their tabs may have. */
const OTHER_TAB_MS = 750;
/** The server may have just been started, so the GM's request is worth one quick attempt. */
const CONNECT_MS = 1500;
const DONE_MS = 60_000;

/** @type {Map<string, {taken: (yes: boolean) => void, done: (problem?: string) => void}>} By request id. */
const asked = new Map();
/** @type {Map<Promise<unknown>, boolean>} The requests under way, and whether a writer has taken each. */
const underWay = new Map();

/**
 * Queues a request here, if this browser is the writer.
 * @param {Sunder.Request} request
 * @param {User.Implementation} user
 * @param {string} [tab] The asker's, if it is another.
 * @returns {Promise<string | undefined> | undefined} The problem, if it gets no ruling.
 */
function take(request, user, tab) {
  const event = link.state === "linked" && requestedEvent(request, user);
  if (!event) return undefined;
  return new Promise((done) => link.outbox.add({ event, at: Date.now(), tab, done }));
}

/**
 * @param {Sunder.Request} request
 * @returns {Promise<{outcome: Promise<string | undefined>} | undefined>} Nothing if no writer took it.
 */
async function deliver(request) {
  if (game.user.isActiveGM && link.state !== "linked") {
    link.hurry();
    await within(CONNECT_MS, link.idle());
  }
  if (link.state === "linked") {
    const outcome = take(request, game.user);
    return outcome && { outcome };
  }
  if (!game.users.activeGM) return undefined;
  const id = foundry.utils.randomID();
  /** @type {PromiseWithResolvers<boolean>} */
  const taken = Promise.withResolvers();
  /** @type {PromiseWithResolvers<string | undefined>} */
  const done = Promise.withResolvers();
  asked.set(id, { taken: taken.resolve, done: done.resolve });
  emit({ type: "request", id, tab: thisTab(), request });
  const linkless = game.user.isActiveGM && link.state !== "standby";
  if (await within(linkless ? OTHER_TAB_MS : TAKEN_MS, taken.promise)) return { outcome: done.promise };
  asked.delete(id);
  return undefined;
}

/**
 * Resolves once the ruling is applied, or the user has been told why there is none.
 * @param {Sunder.Request} request
 * @returns {Promise<boolean>} False if no writer took it, of which the user has not been told.
 */
export function ask(request) {
  /** @type {Promise<boolean>} */
  const asking = deliver(request).then(async (delivery) => {
    if (delivery) underWay.set(asking, true);
    const outcome = delivery?.outcome.then((problem) => {
      if (problem) notify("warn", problem);
      return true;
    });
    if (outcome && !(await within(DONE_MS, outcome))) notify("warn", t("command.unanswered"));
    return Boolean(delivery);
  });
  underWay.set(asking, false);
  return asking.finally(() => underWay.delete(asking));
}

/** Resolves when this browser has nothing under way. */
export async function idle() {
  // Once taken, a request of the writer's own waits in its queue for as long as the link is down.
  const waiting = () => [...underWay.values()].some((taken) => !taken || link.state !== "down");
  await link.idle();
  while (waiting()) {
    await Promise.race([Promise.allSettled(underWay.keys()), link.changed()]);
    await link.idle();
  }
}

/**
 * @param {Extract<Sunder.Packet, {type: "request"}>} packet
 * @param {User.Implementation} sender
 */
async function serve({ id, tab, request }, sender) {
  if (!game.user.isActiveGM || link.state === "standby" || !["command", "drop"].includes(request?.type))
    return;
  const outcome = take(request, sender, text(tab));
  emit({ type: outcome ? "taken" : "untaken", id: text(id) });
  if (outcome) emit({ type: "done", id: text(id), problem: await outcome });
}

export function relayRequests() {
  listen((packet, sender) => {
    if (packet.type === "request") return serve(packet, sender);
    if (!sender.isGM) return undefined;
    if (packet.type === "notice" && packet.user === game.user.id) notify(packet.level, packet.text);
    else if (packet.type === "dialog" && packet.tab === thisTab()) openDialog(packet.message, packet.token);
    else if (packet.type === "taken") asked.get(packet.id)?.taken(true);
    else if (packet.type === "untaken") setTimeout(() => asked.get(packet.id)?.taken(false), OTHER_TAB_MS);
    else if (packet.type === "done") {
      asked.get(packet.id)?.done(packet.problem);
      asked.delete(packet.id);
    }
    return undefined;
  });
}
