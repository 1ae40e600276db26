/**
 * Carries a command or a damage drop from any browser to the writer's, and the outcome back. Whoever asked keeps the
 * request until it is answered, and offers it to each new writer under the same id.
 */

import { text } from "../bounds.js";
import { emit, listen, thisTab } from "../foundry/module-socket.js";
import { openDialog } from "../game-aid/damage-drops.js";
import { notify, t } from "../report.js";
import { Bell, within } from "../waiting.js";
import { requestedEvent } from "./events.js";
import { link } from "./link.js";
import { linkedElsewhere } from "./reach.js";
import { writer } from "./writer.js";

/** How long a GM who is here is given to take the link, when no browser has it. */
const NO_WRITER_MS = 750;
/** The server may have just been started, so the GM's request is worth one quick attempt. */
const CONNECT_MS = 1500;
/** After this, whoever asked is told to wait. */
const SLOW_MS = 5000;
/** The same request again, after so long without an answer, is impatience. */
const IMPATIENT_MS = 2000;
const DONE_MS = 60_000;

/**
 * @typedef {object} Asked
 * @property {Sunder.Request} request
 * @property {PromiseWithResolvers<boolean>} taken
 * @property {PromiseWithResolvers<Sunder.Words | undefined>} done With the problem, if it gets no ruling.
 * @property {number} at When it was asked, by Foundry's clock.
 * @property {boolean} [isReady] Whether it may be offered: it first waits a moment for this tab's own link.
 * @property {boolean} [isTaken]
 * @property {string | null} [journal] That of the writer that it was first offered to.
 */

/** @type {Map<string, Asked>} By request id. */
const asked = new Map();
/** Rings when one of them is over. */
const ended = new Bell();

/**
 * Queues a request here, at the writer.
 * @param {{id: string, request: Sunder.Request, at: number, tab?: string}} offered With the asker's tab, if it is another.
 * @param {User.Implementation} user
 * @param {(problem?: Sunder.Words) => void} done
 * @returns {boolean} Whether it can be taken.
 */
function take({ id, request, at, tab }, user, done) {
  const event = ["command", "drop"].includes(request?.type) && requestedEvent(request, user, id);
  // It may have waited while this tab hung, and then its asker has given it up.
  const age = Math.max(0, game.time.serverTime - at) || 0;
  if (event && !link.outbox.find(event.id)) link.outbox.add({ event, at: Date.now() - age, tab, done });
  return Boolean(event);
}

/**
 * @param {Asked} one
 * @param {string} id
 */
function offer(one, id) {
  const { request, at, taken, done } = one;
  const { journal = null } = writer();
  // Another journal would not know that it had been ruled on already.
  if (one.journal !== undefined && one.journal !== journal) {
    taken.resolve(true);
    return done.resolve(t("command.interrupted"));
  }
  one.journal = journal;
  if (link.writing) return taken.resolve(take({ id, request, at }, game.user, done.resolve));
  return emit({ type: "request", id, tab: thisTab(), request, at });
}

function offerAll() {
  for (const [id, one] of asked) if (one.isReady) offer(one, id);
}

const hasWriter = () => link.writing || linkedElsewhere();

/**
 * @param {Asked} one
 * @param {string} id
 * @returns {Promise<boolean>} Whether a writer has taken it, or still may.
 */
async function deliver(one, id) {
  if (link.isCandidate && !hasWriter()) {
    link.hurry();
    await within(CONNECT_MS, link.idle());
  }
  if (!game.users.activeGM) return false;
  one.isReady = true;
  if (hasWriter()) offer(one, id);
  for (const started = Date.now(); Date.now() - started < SLOW_MS; ) {
    const hadWriter = hasWriter();
    const taken = await within(NO_WRITER_MS, one.taken.promise);
    if (taken !== undefined) return taken;
    if (!hadWriter && !hasWriter()) return false;
    if (one.journal === undefined) offer(one, id);
  }
  // A writer that hangs, or is behind a slow network, may yet do it. So nothing else may be done in its place.
  return true;
}

/**
 * Resolves once the ruling is applied, or the user has been told why there is none.
 * @param {Sunder.Request} request
 * @returns {Promise<boolean>} False if no writer took it, of which the user has not been told.
 */
export function ask(request) {
  const isRepeat = (/** @type {Asked} */ one) =>
    game.time.serverTime - one.at > IMPATIENT_MS && JSON.stringify(one.request) === JSON.stringify(request);
  if ([...asked.values()].some(isRepeat)) {
    notify("warn", t("command.repeated"));
    return Promise.resolve(true);
  }
  const slow = setTimeout(() => notify("info", t("command.slow")), SLOW_MS);
  const id = foundry.utils.randomID();
  /** @type {Asked} */
  const one = {
    request,
    at: game.time.serverTime,
    taken: Promise.withResolvers(),
    done: Promise.withResolvers(),
  };
  asked.set(id, one);
  const asking = deliver(one, id).then(async (taken) => {
    one.isTaken = taken;
    const outcome = one.done.promise.then((problem) => {
      if (problem) notify("warn", problem);
      return true;
    });
    if (taken && !(await within(DONE_MS, outcome))) notify("warn", t("command.unanswered"));
    return taken;
  });
  return asking.finally(() => {
    clearTimeout(slow);
    asked.delete(id);
    ended.ring();
  });
}

/** Resolves when this browser has nothing under way. */
export async function idle() {
  // Once taken, a request waits for as long as the link is down.
  const waiting = () => [...asked.values()].some(({ isTaken }) => !isTaken || hasWriter());
  await link.idle();
  while (waiting()) {
    await Promise.race([ended.wait(), link.changed()]);
    await link.idle();
  }
}

/**
 * @param {Extract<Sunder.Packet, {type: "request"}>} packet
 * @param {User.Implementation} sender
 */
function serve(packet, sender) {
  if (link.isCandidate) link.hurry();
  if (!link.writing) return;
  const [id, tab] = [text(packet.id), text(packet.tab)];
  const taken = take({ ...packet, id, tab }, sender, (problem) => emit({ type: "done", id, problem }));
  emit({ type: taken ? "taken" : "untaken", id });
}

function announceWriter() {
  if (!link.writing) return;
  emit({ type: "linked" });
  offerAll();
}

export async function relayRequests() {
  listen((packet, sender) => {
    if (packet.type === "request") return serve(packet, sender);
    if (!sender.isGM) return undefined;
    if (packet.type === "notice" && packet.user === game.user.id) notify(packet.level, packet.text);
    else if (packet.type === "dialog" && packet.tab === thisTab())
      openDialog(packet.message, packet.token, packet.total);
    else if (packet.type === "linked") offerAll();
    else if (packet.type === "taken") asked.get(packet.id)?.taken.resolve(true);
    else if (packet.type === "untaken") asked.get(packet.id)?.taken.resolve(false);
    else if (packet.type === "done") asked.get(packet.id)?.done.resolve(packet.problem);
    return undefined;
  });
  await link.follow(() => link.writing, announceWriter);
}
