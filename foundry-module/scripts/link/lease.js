/** One connection's right to write. It is checked before each call to Foundry, since a tab can hang at any time. */

import { CATALOG } from "../catalog.js";
import { MODULE_ID } from "../constants.js";
import { flagsRestored } from "../foundry/flag-guard.js";
import { t } from "../report.js";
import { within } from "../waiting.js";
import { landed, PATIENCE_MS, tracked, untilAnswered } from "../writes/in-flight.js";
import { anyLate } from "../writes/late-notes.js";
import { untilNextRuling } from "../writes/late.js";
import { takeBackLate } from "../writes/take-back.js";
import { ANSWER_MS, Closed } from "./channel.js";
import { claim, namesThisTab, writer } from "./writer.js";

/** How long the server's word holds. A new writer waits longer than this for a tab that is silent. */
const LEASE_MS = 1900;
/** How often work is begun anew while Foundry answers other calls, but not its own. */
const MOST_TRIES = 9;
/** No code of the server's, but among those whose reason is shown as it is. */
const SILENT = 4999;

export class Lease {
  /** Whether Foundry has left a call unanswered for a long time. */
  stalled = false;
  /** An older server can't be asked, and is taken at its word for as long as the link is open. */
  serverPongs = false;
  #channel;
  #changed;
  /** @type {Promise<void> | undefined} */
  #mending;

  /**
   * @param {import("./channel.js").Channel} channel
   * @param {() => void} changed Called when `stalled` has.
   */
  constructor(channel, changed) {
    this.#channel = channel;
    this.#changed = changed;
  }

  /** @throws {Closed} Unless the server and the world both say that this tab is the writer. */
  async confirm() {
    const channel = this.#channel;
    for (;;) {
      if (!namesThisTab()) channel.close(new Closed(CATALOG.refusals.TAKEN));
      if (channel.closed) throw channel.closed;
      const { confirmed } = channel;
      if (!this.serverPongs || Date.now() - confirmed < LEASE_MS) return;
      channel.ping();
      const ponged = async () => {
        while (channel.confirmed === confirmed && !channel.closed) await channel.bell.wait();
        return true;
      };
      if (!(await within(ANSWER_MS, ponged()))) channel.close(new Closed(SILENT, t("link.silent")));
    }
  }

  /**
   * Resolves when the sheets are as the rulings left them.
   * @param {"read" | "write"} purpose Only a write needs the server's word that this tab is still the writer.
   * @throws {Closed} If it has lost the link.
   */
  async readyTo(purpose) {
    for (;;) {
      await this.#channel.whileOpen(flagsRestored());
      if (purpose === "write" || !namesThisTab()) await this.confirm();
      if (!anyLate() && !this.#mending) return;
      this.#mending ??= this.#mend().finally(() => (this.#mending = undefined));
      await this.#mending;
    }
  }

  async #mend() {
    // What is put back now would land on top of a later ruling's write.
    await this.#channel.whileOpen(landed());
    await this.confirm();
    const options = untilNextRuling();
    await this.#channel.whileOpen(within(PATIENCE_MS, tracked(takeBackLate(options))));
  }

  /**
   * @param {Sunder.WriteTag} tag
   * @returns {Sunder.Send}
   */
  sender(tag) {
    return (call) => this.#send(() => call({ [MODULE_ID]: tag }));
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} call
   */
  async #send(call) {
    await this.readyTo("write");
    return this.#channel.whileOpen(tracked(call()));
  }

  /** Resolves when Foundry has answered a new call, and so has had its chance at the earlier ones. */
  async roundTrip() {
    await this.confirm();
    await this.#channel.whileOpen(claim(writer().journal ?? null));
  }

  /**
   * Does work that is safe to repeat. While Foundry answers nothing, it waits. The work is begun again only once
   * Foundry has answered a later call, so that the first try is either lost or comes to the same result.
   * @param {() => Promise<unknown>} work
   */
  async outlast(work) {
    const laterCall = () => {
      this.#setStalled(true);
      return this.roundTrip();
    };
    try {
      if (!(await untilAnswered(work, MOST_TRIES, laterCall))) throw new Unanswered(t("write.slow"));
    } finally {
      this.#setStalled(false);
    }
  }

  /** @param {() => Promise<unknown>} store Stores one of the module's own settings. */
  keep(store) {
    return this.outlast(() => this.#send(store));
  }

  /** @param {boolean} stalled */
  #setStalled(stalled) {
    if (this.stalled === stalled) return;
    this.stalled = stalled;
    this.#changed();
  }
}

/** Foundry takes other calls, and never answers this one. */
export class Unanswered extends Error {}
