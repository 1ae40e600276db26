/** One connection's talk with the server: an event, its answer applied and stored, an ack, and only then the next. */

import { CATALOG } from "../catalog.js";
import { isForCheckup, lendToCheckup, takeForCheckup } from "../checkup/line.js";
import { MODULE_ID } from "../constants.js";
import { diceLanded } from "../foundry/dice-so-nice.js";
import { dialogSettings } from "../game-aid/dialog-settings.js";
import { layout } from "../game-aid/layout.js";
import { withLanguages } from "../language.js";
import { ledger, storeLedger, storeOrder } from "../ledger.js";
import { shareOdds } from "../prompts/odds.js";
import { notify, phrase, t } from "../report.js";
import { tableSettings } from "../settings.js";
import { sleep } from "../waiting.js";
import { applyWrites } from "../writes/apply.js";
import { forgetLost } from "../writes/in-flight.js";
import { anyLate } from "../writes/late-notes.js";
import { noteLandedStrays, straysAreStale, straysNow } from "../writes/strays.js";
import { ANSWER_MS, Closed } from "./channel.js";
import { authorOf, tokensNamed } from "./events.js";
import { takeOver } from "./handover.js";
import { settling, staleRolls } from "./history.js";
import { Lease } from "./lease.js";
import { withoutOdds, withoutPrompts, withoutWounds } from "./older-servers.js";
import { beginTrial, clearance } from "./trial.js";
import { viewsOf } from "./views.js";
import { namesThisTab } from "./writer.js";

/** A command that has waited longer than this would come as a surprise. */
const REQUEST_MS = 60_000;
/** The closes that an event itself can cause: it was too big, or the server failed on it. */
const BLAMED_CODES = [1009, 1011];
const MAX_BLAME = 3;
/** When the server says to try later. After these the link counts as down, so that the GM sees why. */
const MAX_RETRIES = 2;
const RETRY_MS = 500;

export class Conversation {
  /** Whether writes are being applied. */
  busy = false;
  /** Whether an event has been settled, which shows the link to be sound. */
  progressed = false;
  lease;
  #channel;
  #outbox;
  /** @type {Protocol.Welcome | undefined} */
  #welcome;
  /** @type {string[]} */
  #watch = [];

  /**
   * @param {import("./channel.js").Channel} channel
   * @param {import("./outbox.js").Outbox} outbox
   */
  constructor(channel, outbox) {
    this.#channel = channel;
    this.#outbox = outbox;
    this.lease = new Lease(channel, () => outbox.bell.ring());
  }

  get welcomed() {
    return this.#welcome !== undefined;
  }

  /** @param {string} token */
  async greet(token) {
    await this.#channel.opened();
    const { world, ruling } = ledger();
    this.#channel.send({
      type: "hello",
      protocol: CATALOG.protocol,
      token,
      world: `${game.world.id}/${world}`.slice(-200),
      title: game.world.title.slice(0, 200),
      ruling,
      module: game.modules.get(MODULE_ID).version,
      foundry: game.version,
      game_aid: game.system.version,
      language: game.i18n.lang,
      can: CATALOG.can,
    });
    const welcome = await this.#receive();
    if (welcome.type !== "welcome") throw new Error(t("link.notSunder"));
    const { serverCan } = layout();
    if (serverCan && !welcome.can?.includes(serverCan))
      throw new Closed(CATALOG.refusals.VERSION, t("link.olderServer", { version: game.system.version }));
    const reached = await takeOver(welcome, this.#channel);
    // In a new world, two GMs may each have given it an id.
    if (ledger().world !== world) throw new Closed(CATALOG.refusals.TAKEN);
    this.#welcome = welcome;
    lendToCheckup({ channel: this.#channel, lease: this.lease, welcome });
    this.lease.serverPongs = Boolean(welcome.handover);
    // An old ledger would have old figures put back.
    if (reached) await this.lease.keep(() => storeLedger({ ruling: reached, ...straysNow() }));
    else noteLandedStrays();
    await beginTrial(welcome, this.lease);
    if (welcome.pending) await this.#settle(welcome.pending);
    const stale = staleRolls();
    if (stale.count) notify("info", t("link.skipped", { count: stale.count }));
    if (stale.count || !ledger().linked)
      await this.lease.keep(() => storeLedger({ linked: true, floor: stale.floor }));
    this.#outbox.catchUp(!reached);
    return welcome;
  }

  /**
   * Ends only by throwing, as the connection does.
   * @returns {Promise<never>}
   */
  async run() {
    for (;;) {
      const frame = this.#channel.take();
      const entry = this.#next();
      if (frame) await this.#takeUnasked(frame);
      else if (anyLate() || !namesThisTab()) await this.#busyWith(this.lease.readyTo("write"));
      else if (entry) await this.#submit(entry);
      else if (straysAreStale()) await this.#busyWith(this.lease.keep(() => storeLedger(straysNow())));
      else await Promise.race([this.#channel.bell.wait(), this.#outbox.bell.wait()]);
    }
  }

  /**
   * @template Result
   * @param {Promise<Result>} work
   */
  async #busyWith(work) {
    this.busy = true;
    try {
      return await work;
    } finally {
      this.busy = false;
      this.#outbox.bell.ring();
    }
  }

  /** @returns {Sunder.Entry | undefined} */
  #next() {
    const { failed } = ledger();
    if (failed && !this.#outbox.find(failed.id)) {
      const { id, failures } = failed;
      this.#outbox.entries.unshift({
        event: { type: "failed", author: authorOf(game.user), id, failures },
        at: Date.now(),
      });
    }
    return this.#outbox.entries[0];
  }

  async #receive() {
    const frame = await this.#channel.receive(ANSWER_MS);
    if (!frame) throw new Error(t("link.silent"));
    return frame;
  }

  /** @param {Protocol.ServerMessage} frame */
  async #takeUnasked(frame) {
    if (isForCheckup(frame)) await this.#busyWith(takeForCheckup(frame));
    else if (frame.type === "answer") await this.#settle(frame);
    else if (frame.type === "aside" && frame.odds) shareOdds(frame.odds);
    else if (frame.type === "aside")
      tellOfFailures((await this.#apply(frame.writes, ledger().ruling + 1)).failures);
    else if (frame.type === "error" && frame.retry) throw new Error(frame.message);
    else if (frame.type === "error") notify("error", t("link.error", { reason: frame.message }));
  }

  /** @param {Sunder.Entry} entry */
  async #submit(entry) {
    const { id } = entry.event;
    const isRuledOn = id === this.#welcome?.handover?.unfinished;
    if (entry.done && !isRuledOn && Date.now() - entry.at > REQUEST_MS)
      return this.#outbox.finish(id, phrase(entry.sent ? "command.interrupted" : "command.expired"));
    if (entry.fresh) await diceLanded(entry);
    // Its message may have been deleted meanwhile.
    if (!this.#outbox.find(id)) return undefined;
    if (!this.#worded(entry)) {
      await this.lease.keep(() => storeLedger(settling(id, entry.event)));
      return this.#outbox.finish(id);
    }
    entry.sent = true;
    try {
      return await this.#exchange(entry);
    } catch (error) {
      if (error instanceof Closed && BLAMED_CODES.includes(error.code)) {
        entry.blame = (entry.blame ?? 0) + 1;
        if (entry.blame >= MAX_BLAME) await this.#abandon(entry, phrase("link.choked", { code: error.code }));
      }
      throw error;
    }
  }

  /** @param {Sunder.Entry} entry */
  async #exchange(entry) {
    const { id } = entry.event;
    /** @type {string[]} */
    const needed = [];
    let retries = 0;
    const askedAt = Date.now();
    await this.#send(entry, needed);
    for (;;) {
      const frame = await this.#receive();
      // The server answers the writer alone.
      if (frame.type === "answer" && frame.event === id) this.#channel.confirmed = askedAt;
      if (frame.type === "need") {
        const more = frame.tokens.filter((uuid) => !needed.includes(uuid));
        if (!more.length) return this.#abandon(entry, phrase("link.tooManyTokens"));
        needed.push(...more);
        await this.#send(entry, needed);
      } else if (frame.type === "error" && frame.retry && retries++ < MAX_RETRIES) {
        await sleep(RETRY_MS);
        await this.#send(entry, needed);
      } else if (frame.type === "error" && !frame.retry && (frame.event ?? id) === id) {
        return this.#abandon(entry, frame.message);
      } else {
        await this.#takeUnasked(frame);
        // If it was another event's answer, this one is still first in the queue and goes again.
        if (frame.type === "answer") return undefined;
      }
    }
  }

  /**
   * The event as this server takes it, if it does.
   * @param {Sunder.Entry} entry
   */
  #worded(entry) {
    const event = this.#welcome?.can?.includes("odds") ? entry.event : withoutOdds(entry.event);
    if (["edited", "handed"].includes(event.type) && !this.#welcome?.can?.includes("loot")) return undefined;
    if (!this.#welcome?.can?.includes("prompts")) return withoutPrompts(event);
    return event.type === "roll" ? { ...event, damage_follows: this.#outbox.damageFollows(entry) } : event;
  }

  /**
   * @param {Sunder.Entry} entry
   * @param {string[]} needed
   */
  async #send(entry, needed) {
    await this.lease.readyTo("read");
    const welcome = /** @type {Protocol.Welcome} */ (this.#welcome);
    const whole = {
      ...(this.#worded(entry) ?? entry.event),
      settings: tableSettings(),
      dialog: dialogSettings(),
      ...clearance(),
    };
    const spoken = welcome.can?.includes("languages") ? withLanguages(whole) : whole;
    const event = welcome.can?.includes("wounds") ? spoken : withoutWounds(spoken);
    this.#channel.send({
      ...event,
      ...(event.type === "roll" && { age: Math.max(0, Date.now() - entry.at) / 1000 }),
      ...viewsOf(event, needed, [...tokensNamed(event), ...this.#watch], welcome),
      after: ledger().ruling,
    });
  }

  /**
   * @param {Protocol.Write[]} writes
   * @param {number} ruling
   * @param {string} [id] That of the event which they answer.
   */
  #apply(writes, ruling, id) {
    const { handover, pending } = this.#welcome ?? {};
    const begunBefore = id !== undefined && id === (handover?.unfinished ?? pending?.event);
    const tab = this.#outbox.find(id ?? "")?.tab;
    return this.#busyWith(applyWrites(writes, { lease: this.lease, ruling, tab, begunBefore }));
  }

  /** @param {Protocol.Answer} answer */
  async #settle({ event: id, ruling, writes = [], watch = [], prompts }) {
    const entry = this.#outbox.find(id);
    const isNew = ruling > ledger().ruling;
    const { failed } = ledger();
    const all = failed?.id === id ? [...notRedrawn(failed.unposted ?? [], writes), ...writes] : writes;
    const turn = entry?.event.type === "turn" && entry.event.turn;
    const [{ failures, unposted }] = await Promise.all([
      this.#apply(isNew ? all : [], ruling, id),
      turn && this.lease.keep(() => storeOrder(turn)),
    ]);
    /** @type {Partial<Sunder.Ledger>} */
    const record = isNew ? { ruling, prompts: prompts ?? [] } : {};
    // Reporting that the report of a failure has failed could go on forever.
    if (failed?.id === id) tellOfFailures(failures);
    else if (failures.length) {
      record.failed = {
        id: foundry.utils.randomID(),
        failures: [...(failed?.failures ?? []), ...failures].slice(0, 1000),
        unposted: [...notRedrawn(failed?.unposted ?? [], writes), ...unposted],
      };
    }
    await this.lease.keep(() => storeLedger({ ...settling(id, entry?.event), ...record, ...straysNow() }));
    forgetLost();
    this.#watch = watch;
    this.progressed = true;
    this.#next();
    this.#outbox.finish(id);
    this.#channel.send({ type: "ack", ruling });
  }

  /**
   * @param {Sunder.Entry} entry
   * @param {Sunder.Words} reason
   */
  async #abandon({ event, done }, reason) {
    await this.lease.keep(() => storeLedger(settling(event.id, event)));
    if (event.type === "failed") tellOfFailures(event.failures);
    if (!done) notify("error", t("link.error", { reason }));
    this.#outbox.finish(event.id, phrase("link.error", { reason }));
  }
}

/**
 * @param {Sunder.CardWrite[]} unposted
 * @param {Protocol.Write[]} later
 */
function notRedrawn(unposted, later) {
  return unposted.filter(({ card }) => !later.some((write) => "card" in write && write.card === card));
}

/** @param {Protocol.Failure[]} failures */
function tellOfFailures(failures) {
  for (const { reason } of failures) notify("error", t("write.failed", { reason }));
}
