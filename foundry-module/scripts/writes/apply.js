/** Carries out an answer's writes in order. Each one reads its result back, and throws if it is not there. */

import { text } from "../bounds.js";
import { flagsRestored } from "../foundry/flag-guard.js";
import { emit } from "../foundry/module-socket.js";
import { openDialog } from "../game-aid/damage-drops.js";
import { notify, reasonOf, t } from "../report.js";
import { storeTableSettings, tableSettings } from "../settings.js";
import { sleep, within } from "../waiting.js";
import { writeActor } from "./actor.js";
import { deleteCard, writeCard } from "./card.js";
import { deleteMarker, writeMarker } from "./marker.js";
import { moveToken, placeToken } from "./move.js";

/** The pause before each try. */
const TRIES_MS = [0, 150, 600];
/** Foundry never answers while its own connection is down. Trying again is safe, as every write is. */
const WRITE_MS = 20_000;

/** @param {Protocol.NoticeWrite} write */
function sendNotice({ user, text, level = "info" }) {
  if (user === game.user.id) notify(level, text);
  emit({ type: "notice", user, text, level });
}

/** @param {Protocol.SettingsWrite} write */
async function writeSettings({ settings }) {
  await storeTableSettings(settings);
  const stored = Object.entries(tableSettings()).filter(([key]) => key in settings);
  if (stored.some(([key, value]) => JSON.stringify(value) !== JSON.stringify(Reflect.get(settings, key)))) {
    throw new Error(t("write.refused"));
  }
}

/**
 * @param {Protocol.Write} write
 * @param {string | undefined} tab
 */
async function carryOut(write, tab) {
  switch (write.type) {
    case "actor":
      await flagsRestored();
      return writeActor(write);
    case "move":
      return moveToken(write);
    case "place":
      return placeToken(write);
    case "mark":
      return writeMarker(write);
    case "unmark":
      return deleteMarker(write);
    case "card":
      return writeCard(write);
    case "uncard":
      return deleteCard(write);
    case "notice":
      return sendNotice(write);
    case "settings":
      return writeSettings(write);
    case "dialog":
      if (tab) return emit({ type: "dialog", tab, message: write.message, token: write.target });
      return openDialog(write.message, write.target);
    default:
      throw new Error(t("write.unknown"));
  }
}

/**
 * @param {Protocol.Write} write
 * @param {string | undefined} tab
 * @returns {Promise<string | undefined>} Why it failed, if it did.
 */
async function persist(write, tab) {
  let reason;
  for (const pause of TRIES_MS) {
    if (pause) await sleep(pause);
    try {
      const finished = carryOut(write, tab).then(() => true);
      if (await within(WRITE_MS, finished)) return undefined;
      reason = t("write.slow");
    } catch (error) {
      console.warn("Sunder |", write.id, error);
      reason = reasonOf(error);
    }
  }
  return reason || t("write.refused");
}

/**
 * @param {Protocol.Write[]} writes
 * @param {string} [tab] The browser tab that asked, if it is not this one.
 * @returns {Promise<Protocol.Failure[]>}
 */
export async function applyWrites(writes, tab) {
  const failures = [];
  for (const write of writes) {
    const reason = await persist(write, tab);
    if (reason) failures.push({ id: write.id, reason: text(reason) });
  }
  return failures;
}
