/** Keeps the active GM's browser connected for as long as it takes, and knows why it is not. */

import { CATALOG } from "../catalog.js";
import { gameAidIsKnown } from "../game-aid/seams.js";
import { notify, reasonOf, t } from "../report.js";
import { ledger, pairing, storedByNewerRelease, storeLedger } from "../settings.js";
import { Bell, within } from "../waiting.js";
import { Channel, Closed, UNREACHABLE } from "./channel.js";
import { Conversation } from "./conversation.js";
import { shownAddress, whyUnreachable } from "./diagnosis.js";
import { Outbox } from "./outbox.js";

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 5000;
const STANDBY_MS = 2000;
const GOING_AWAY = 1001;
/** Trying again can't mend these; only the GM can. */
const FINAL_CODES = [CATALOG.refusals.TOKEN, CATALOG.refusals.VERSION, CATALOG.refusals.BAD_HELLO];

/** Why Sunder does nothing at all in this world, if that is so. */
export function whyOff() {
  if (!gameAidIsKnown()) return t("link.unknownSystem", { version: game.system.version });
  return storedByNewerRelease() ? t("link.newerWorld") : undefined;
}

class Link {
  /** @type {Sunder.LinkState} */
  state = "connecting";
  reason = "";
  /** @type {string | undefined} The server's version. */
  server;
  outbox = new Outbox();
  /** @type {Channel | undefined} */
  #channel;
  /** @type {Conversation | undefined} */
  #conversation;
  #wake = new Bell();
  #attempting = false;
  #restarted = false;

  /** Whether this browser should gather events: it is the writer, or will be once the server answers. */
  get gathering() {
    return game.user.isActiveGM && ledger().linked && !["standby", "off", "unpaired"].includes(this.state);
  }

  get talking() {
    return Boolean(this.#conversation?.welcomed);
  }

  /** Resolves when nothing is left to send or apply, or nothing can be until the link is back. */
  async idle() {
    const working = () =>
      this.state === "linked" && (this.outbox.entries.length > 0 || this.#conversation?.busy);
    while (this.#attempting || working()) await this.changed();
  }

  /** Resolves at the next change of the state or of the queue. */
  changed() {
    return this.outbox.bell.wait();
  }

  /** Starts over, for a new address, token or active GM. */
  restart() {
    this.#restarted = this.#attempting = true;
    this.#channel?.close();
    this.#wake.ring();
  }

  /** Cuts short the wait before the next attempt. */
  hurry() {
    if (this.state !== "down" && this.state !== "standby") return;
    this.#attempting = true;
    this.#wake.ring();
  }

  /** @returns {Promise<never>} */
  async run() {
    let delay = FIRST_RETRY_MS;
    for (;;) {
      this.#restarted = false;
      await this.#attempt();
      delay = this.#conversation?.progressed ? FIRST_RETRY_MS : Math.min(delay * 2, LAST_RETRY_MS);
      this.#conversation = undefined;
      if (this.#restarted) continue;
      this.#attempting = false;
      this.outbox.bell.ring();
      if (this.state === "down") await within(delay, this.#wake.wait());
      else if (this.state === "standby" && game.user.isActiveGM) await within(STANDBY_MS, this.#wake.wait());
      else await this.#wake.wait();
    }
  }

  async #attempt() {
    const { url, token } = pairing();
    const off = whyOff();
    if (off) return this.#become("off", off);
    if (!game.user.isActiveGM)
      return this.#become("standby", t("link.otherGm", { name: game.users.activeGM?.name ?? "?" }));
    if (!token) return this.#become("unpaired", t("link.unpaired"));
    this.#attempting = true;
    if (this.state !== "down" && this.state !== "standby") this.#become("connecting", t("link.connecting"));
    try {
      if (!ledger().world) await storeLedger({ world: foundry.utils.randomID() });
      if (this.#restarted) return undefined;
      this.#channel = new Channel(url);
      this.#conversation = new Conversation(this.#channel, this.outbox);
      this.server = (await this.#conversation.greet(token)).server;
      this.#attempting = this.#restarted;
      this.#become("linked", t("link.linked", { address: shownAddress(url) }));
      return await this.#conversation.run();
    } catch (error) {
      this.#channel?.close();
      if (this.#restarted) return this.#become("connecting", t("link.connecting"));
      return this.#become(...(await explain(error, url)));
    }
  }

  /**
   * @param {Sunder.LinkState} state
   * @param {string} reason
   */
  #become(state, reason) {
    const needsTheGm = state === "off" || state === "refused";
    if (needsTheGm && game.user.isGM && reason !== this.reason) notify("warn", t("link.notice", { reason }));
    [this.state, this.reason] = [state, reason];
    if (!this.gathering && state !== "linked") this.outbox.clear();
    this.outbox.bell.ring();
  }
}

/**
 * @param {unknown} error
 * @param {string} url
 * @returns {Promise<[Sunder.LinkState, string]>}
 */
async function explain(error, url) {
  if (error instanceof DOMException) return ["refused", await whyUnreachable(url)];
  if (!(error instanceof Closed)) {
    console.error("Sunder |", error);
    return ["down", reasonOf(error)];
  }
  if (error.code === CATALOG.refusals.TAKEN) return ["standby", t("link.otherTab")];
  if (error.code === CATALOG.refusals.TOKEN) return ["refused", t("link.wrongToken")];
  if (FINAL_CODES.includes(error.code)) return ["refused", error.message];
  if (error.code === GOING_AWAY) return ["down", t("link.stopped")];
  if (error.code === UNREACHABLE) return ["down", await whyUnreachable(url)];
  return ["down", error.code >= 4000 ? error.message : t("link.closed", { code: error.code })];
}

export const link = new Link();
