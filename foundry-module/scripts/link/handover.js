/** Taking the writer's place: no write of the last one's should still be on its way when the next begins. */

import { CATALOG } from "../catalog.js";
import { MODULE_ID } from "../constants.js";
import { emit, listen, thisTab } from "../foundry/module-socket.js";
import { ledger } from "../ledger.js";
import { t } from "../report.js";
import { sleep, within } from "../waiting.js";
import { anyInFlight, anyLost, landed, PATIENCE_MS } from "../writes/in-flight.js";
import { straysAreStale } from "../writes/strays.js";
import { BEHIND, Closed } from "./channel.js";
import { claim, namesThisTab, writer } from "./writer.js";

/** A tab that is silent for so long is taken to hang, or to be closed. */
const REPLY_MS = 2000;
const ASK_AGAIN_MS = 250;
/** In this tab's own storage, the name that it had before it was reloaded. */
const FORMER_TAB = `${MODULE_ID}.former-tab`;
/** The reason for standing by when the writer is not this server's. */
export const ON_ANOTHER_SERVER = "another server";

/** @type {Map<string, (doing: Sunder.Doing) => void>} By the tab that is asked. */
const asked = new Map();
/** @type {Partial<Sunder.Writer>[]} Those that the setting has named since this tab began to take over. */
let named = [];
/** @type {string | undefined} Foundry's socket gets a new id each time that it connects. */
let firstConnection;

export function noteWriter() {
  named = [...named.slice(-9), writer()];
}

/**
 * @param {Partial<Sunder.Writer>} other
 * @param {number} ms How long it has to answer.
 * @returns {Promise<Sunder.Doing>}
 */
async function askAfter({ tab, user }, ms = REPLY_MS) {
  const isThere = game.users.get(user ?? "")?.active && tab !== sessionStorage.getItem(FORMER_TAB);
  if (!tab || tab === thisTab() || !isThere) return "done";
  /** @type {Promise<Sunder.Doing>} */
  const reply = new Promise((resolve) => asked.set(tab, resolve));
  emit({ type: "writing?", tab });
  return (await within(ms, reply)) ?? "done";
}

/** @param {Protocol.Handover} handover */
function lastFinished({ ruling, unfinished }) {
  return unfinished === null ? ruling : ruling - 1;
}

/**
 * A page that Foundry has reconnected may lack what was written meanwhile. The server would take its world for a
 * restored one.
 * @param {Protocol.Handover} handover
 */
function hasMissedRulings(handover) {
  return game.socket.id !== firstConnection && ledger().ruling < lastFinished(handover);
}

/**
 * A call of this page's may have been stored without its hearing so. Whoever finished that ruling has noted in the
 * ledger how he left each document, and a copy that differs must not be written from.
 * @param {Partial<Sunder.Writer>} last
 */
function hasMissedOwnWrite(last) {
  return last.tab !== thisTab() && anyLost() && straysAreStale();
}

/**
 * An old ledger may have landed while no GM was here. It was stored under an earlier claim than the last, whereas
 * a restored world's was not.
 * @param {Partial<Sunder.Writer>} last
 * @param {Protocol.Handover} handover From the journal that the last writer had.
 * @returns {number | undefined} The ruling that the world has then really reached.
 */
function rulingUnderLateLedger(last, handover) {
  const reached = lastFinished(handover);
  const { claim: storedUnder = last.claim, ruling: stored } = ledger();
  return storedUnder !== last.claim && stored < reached ? reached : undefined;
}

/**
 * Resolves once this tab is the writer, and has heard of all that the last one wrote.
 * @param {Protocol.Welcome} welcome
 * @param {import("./channel.js").Channel} channel
 * @returns {Promise<number | undefined>} The world's last ruling, if its ledger says otherwise.
 * @throws {Closed} If the place is another's.
 */
export async function takeOver({ handover }, channel) {
  const last = writer();
  named = [last];
  const sameJournal = handover && handover.journal === last.journal;
  const doing = sameJournal ? undefined : await askAfter(last);
  const lastIsDone = sameJournal ? handover.unfinished === null : doing === "done";
  if (doing === "writing") throw new Closed(CATALOG.refusals.TAKEN, ON_ANOTHER_SERVER);
  await channel.whileOpen(landed());
  const claiming = claim(handover?.journal ?? null).then(() => true);
  if (!(await within(PATIENCE_MS, channel.whileOpen(claiming)))) throw new Error(t("write.slow"));
  for (const other of named) {
    if (other === last && lastIsDone) continue;
    let reply = await channel.whileOpen(askAfter(other));
    while (reply !== "done" && namesThisTab()) {
      await sleep(ASK_AGAIN_MS);
      reply = await channel.whileOpen(askAfter(other, PATIENCE_MS));
    }
  }
  if (!namesThisTab()) throw new Closed(CATALOG.refusals.TAKEN);
  if (hasMissedOwnWrite(last) || (handover && hasMissedRulings(handover))) throw new Closed(BEHIND);
  return sameJournal ? rulingUnderLateLedger(last, handover) : undefined;
}

/** @param {() => boolean} isWriting Whether this tab has the link, and the setting names it. */
export function answerHandovers(isWriting) {
  firstConnection = game.socket.id;
  listen((packet, sender) => {
    if (!sender.isGM) return;
    if (packet.type === "writing") asked.get(packet.tab)?.(packet.doing);
    if (packet.type !== "writing?" || packet.tab !== thisTab()) return;
    const unfinished = anyInFlight() ? "finishing" : "done";
    emit({ type: "writing", tab: thisTab(), doing: isWriting() ? "writing" : unfinished });
  });
  // Its user has left, or is reloading.
  Hooks.on("userConnected", (user, connected) => {
    for (const one of connected ? [] : named) if (one.user === user.id) asked.get(one.tab ?? "")?.("done");
  });
  // Stored only as the page goes, since a tab that is duplicated gets a copy of this storage.
  window.addEventListener("pagehide", () => sessionStorage.setItem(FORMER_TAB, thisTab()));
}
