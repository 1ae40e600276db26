/**
 * Carries out an answer's writes: first all that a card can claim, side by side, and then what shows it.
 * Each write reads its result back, and throws if it is not there.
 */

import { text } from "../bounds.js";
import { actorAt, appliedTo, flagsOf, tokenAt } from "../foundry/documents.js";
import { emit } from "../foundry/module-socket.js";
import { tell } from "../foundry/notices.js";
import { openDialog } from "../game-aid/damage-drops.js";
import { automaticStatuses } from "../game-aid/statuses.js";
import { BEHIND, Closed } from "../link/channel.js";
import { Unanswered } from "../link/lease.js";
import { reasonOf, t } from "../report.js";
import { tableLanguage } from "../language.js";
import { onTrial, storeTableSettings, tableSettings } from "../settings.js";
import { sleep } from "../waiting.js";
import {
  itemsBefore,
  objectionTo,
  statusesBefore,
  takeInHand,
  writeActor,
  writeItems,
  writeStatuses,
} from "./actor.js";
import { heldBack, shownAtOnce } from "./after-failure.js";
import { deleteCard, writeCard } from "./card.js";
import { anyInFlight, anyLost } from "./in-flight.js";
import { forgetFinished, noteFinished } from "./late.js";
import { deleteMarker, writeMarker } from "./marker.js";
import { moveToken, placeToken } from "./move.js";
import { expectStrays, strayAt } from "./strays.js";
import { targetsOf } from "./targets.js";

/**
 * @typedef {object} Job
 * @property {import("../link/lease.js").Lease} lease
 * @property {number} ruling
 * @property {string} [tab] The browser tab that asked, if it is not this one.
 * @property {boolean} [begunBefore] Whether an earlier writer may have sent some of its calls.
 */

/** The pause before each try at a write that Foundry refuses. */
const TRIES_MS = [0, 150, 600];
const CLAIMED = ["actor", "move", "place", "settings"];

/**
 * @param {Protocol.DialogWrite} write
 * @param {string | undefined} tab
 */
function sendDialog({ message, target, total }, tab) {
  if (tab) emit({ type: "dialog", tab, message, token: target, total });
  else openDialog(message, target, total);
}

/**
 * @param {Protocol.SettingsWrite} write
 * @param {Sunder.Send} send
 */
async function writeSettings({ settings }, send) {
  await send((options) => storeTableSettings(settings, options));
  const stored = Object.entries({ ...tableSettings(), language: tableLanguage() }).filter(
    ([key]) => key in settings,
  );
  if (stored.some(([key, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(settings, key)))) {
    throw new Error(t("write.refused"));
  }
}

/**
 * @param {Protocol.Write} write
 * @param {Sunder.Send} send
 * @param {string | undefined} tab
 */
async function carryOut(write, send, tab) {
  switch (write.type) {
    case "actor":
      return writeActor(write, send);
    case "move":
      return moveToken(write, send);
    case "place":
      return placeToken(write, send);
    case "mark":
      return writeMarker(write, send);
    case "unmark":
      return deleteMarker(write, send);
    case "card":
      return writeCard(write, send);
    case "uncard":
      return deleteCard(write, send);
    case "notice":
      return send(async () => tell(write.user, write.text, write.level));
    case "settings":
      return writeSettings(write, send);
    case "dialog":
      return send(async () => sendDialog(write, tab));
    default:
      throw new Error(t("write.unknown"));
  }
}

/**
 * @param {string} id
 * @param {(send: Sunder.Send) => Promise<unknown>} work
 * @param {Job} job
 * @returns {Promise<Protocol.Failure[]>} One, if it failed.
 * @throws {Closed} If the link is lost. The next writer is given the same answer.
 */
async function persist(id, work, { lease, ruling }) {
  const send = lease.sender({ ruling, write: id });
  let reason = "";
  for (const pause of TRIES_MS) {
    if (pause) await sleep(pause);
    try {
      await lease.outlast(() => work(send));
      noteFinished(id);
      return [];
    } catch (error) {
      if (error instanceof Closed) throw error;
      console.warn("Sunder |", id, error);
      reason = reasonOf(error);
      if (error instanceof Unanswered) break;
      // Foundry refuses to create what is there already, or to delete what is gone.
      if (anyLost()) throw new Closed(BEHIND);
    }
  }
  return [{ id, reason: text(reason) || t("write.refused") }];
}

/**
 * On trial the server plays in preview, but an answer may have been left unfinished when Game Aid was updated.
 * What was made of it before then has not failed.
 * @param {Protocol.Write} write
 */
function isHeldByTrial(write) {
  if (!onTrial() || !["actor", "move", "place", "mark"].includes(write.type)) return false;
  const uuid = "target" in write ? write.target : "";
  return !appliedTo(actorAt(uuid)).includes(write.id) && flagsOf(tokenAt(uuid)).write !== write.id;
}

/**
 * @param {Protocol.Write} write
 * @param {Job} job
 */
async function applyOne(write, job) {
  const whole = () => persist(write.id, (send) => carryOut(write, send, job.tab), job);
  if (isHeldByTrial(write)) return [{ id: write.id, reason: t("write.onTrial") }];
  if (write.type !== "actor") return whole();
  const objection = objectionTo(write);
  if (objection) return [{ id: write.id, reason: text(objection) }];
  const [statuses, rows] = [statusesBefore(write), itemsBefore(write)];
  const setting = persist(`${write.id}/statuses`, (send) => writeStatuses(write, send), job);
  if (automaticStatuses().some((status) => status in (write.statuses ?? {}))) await setting;
  const [ofStatuses, ofTheRest] = await Promise.all([setting, whole()]);
  if (!ofTheRest.length) return ofStatuses;
  // The server takes it that nothing of a failed write was done.
  await persist(`${write.id}/back`, (send) => writeStatuses({ ...write, statuses }, send), job);
  await persist(`${write.id}/items`, (send) => writeItems({ ...write, rows }, send), job);
  return ofTheRest;
}

/**
 * Writes with the same queue are made in order.
 * @param {Protocol.Write} write
 */
function queueOf(write) {
  switch (write.type) {
    case "actor":
      return actorAt(write.target)?.uuid;
    // A push ends where the tokens that were moved before it let it.
    case "move":
    case "place":
      return "board";
    case "mark":
    case "unmark":
      return write.marker;
    case "card":
    case "uncard":
      return game.messages.has(write.card) ? write.card : "new cards";
    default:
      return write.type;
  }
}

/**
 * @param {Protocol.Write[]} writes
 * @param {Job} job
 */
async function sideBySide(writes, job) {
  /** @type {import("./strays.js").Stray[]} */
  const strays = [];
  const queues = [...Map.groupBy(writes, queueOf).values()].map(async (queue) => {
    const failures = [];
    for (const write of queue) {
      const mayRepeatStatus = write !== queue[0] && write.type === "actor" && automaticStatuses().length;
      if (mayRepeatStatus) await job.lease.outlast(() => job.lease.roundTrip());
      const failed = await applyOne(write, job);
      failures.push(...failed);
      if (!failed.length) strays.push(...targetsOf(write).map((target) => strayAt(target, job.ruling)));
    }
    return failures;
  });
  const failures = (await Promise.all(queues)).flat();
  if (job.begunBefore || anyLost() || anyInFlight()) expectStrays(strays);
  return failures;
}

/**
 * @param {Protocol.Write[]} writes
 * @param {Job} job
 * @returns {Promise<{failures: Protocol.Failure[], unposted: Sunder.CardWrite[]}>}
 */
export async function applyWrites(writes, job) {
  forgetFinished();
  takeInHand(writes);
  const failures = await sideBySide(
    writes.filter(({ type }) => CLAIMED.includes(type)),
    job,
  );
  const rest = writes.filter(({ type }) => !CLAIMED.includes(type));
  if (!failures.length) return { failures: await sideBySide(rest, job), unposted: [] };
  failures.push(...(await sideBySide(shownAtOnce(rest), job)));
  return { failures, unposted: heldBack(writes, failures) };
}
