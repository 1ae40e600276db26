// The sockets that modules open. They are the browser's own, behind a cover that lets a test cut them.

import { clockIsStopped, reallyWait, realNow } from "./clock.js";

export const RealWebSocket = WebSocket;

const ABNORMAL = 1006;
/** A server that says nothing for this long, by the real clock, is not waited for. */
const patience = () => (clockIsStopped() ? 400 : 2000);
const typeOf = (frame) => /^\{"type": ?"(\w+)"/.exec(frame)?.[1];
const open = new Set();
let barred = false;
let framesToCut = 0;
let change = Promise.withResolvers();

/** Counts all that has happened on the links. */
export let linkActivity = 0;

class Link extends EventTarget {
  static CONNECTING = 0;
  static OPEN = 1;
  static CLOSING = 2;
  static CLOSED = 3;

  /** When this end last asked for something, by the real clock. */
  askedAt = realNow();
  #awaitsAnswer = true;
  #awaitedPongs = 0;
  #socket;

  constructor(url, protocols) {
    super();
    this.url = String(url);
    if (!barred) this.#socket = new RealWebSocket(url, protocols);
    open.add(this);
    if (barred) reallyWait().then(() => this.cut());
    else for (const type of ["open", "message", "error", "close"]) this.#socket[`on${type}`] = this.#pass;
  }

  /** Whether the other end owes this one a word. */
  get expecting() {
    return this.#awaitsAnswer || this.#awaitedPongs > 0;
  }

  get readyState() {
    return open.has(this) ? (this.#socket?.readyState ?? Link.CONNECTING) : Link.CLOSED;
  }

  send(text) {
    if (!open.has(this)) return;
    this.#socket.send(text);
    linkActivity += 1;
    if (--framesToCut === 0) queueMicrotask(() => this.cut());
    const type = typeOf(text);
    // Sunder's server answers all but these.
    if (type === "ack" || type === "pong") return;
    if (type === "ping") this.#awaitedPongs += 1;
    else this.#awaitsAnswer = true;
    this.askedAt = realNow();
  }

  close(...why) {
    this.#socket?.close(...why);
  }

  cut() {
    // Closing a socket that is still connecting would log a warning.
    if (this.#socket?.readyState === Link.CONNECTING) this.#socket.onopen = () => this.#socket.close();
    else this.#socket?.close();
    this.#pass(new CloseEvent("close", { code: ABNORMAL }));
  }

  #pass = (event) => {
    if (!open.has(this)) return;
    const type = event.type === "message" ? typeOf(event.data) : undefined;
    // What the server sends in its own time is not counted, so that a run can be repeated.
    const unasked = type === "ping" || type === "aside";
    if (event.type === "message" && !unasked && --framesToCut === 0) {
      this.cut();
      return;
    }
    if (event.type === "close") open.delete(this);
    if (type === "pong") this.#awaitedPongs -= 1;
    else if (!unasked) this.#awaitsAnswer = false;
    linkActivity += 1;
    const copy = new event.constructor(event.type, event);
    this[`on${event.type}`]?.(copy);
    this.dispatchEvent(copy);
    change.resolve(true);
    change = Promise.withResolvers();
  };
}

/** @param {boolean} bar Whether new links fail too, until `restoreLinks`. */
export function cutLinks(bar) {
  barred ||= bar;
  for (const link of [...open]) link.cut();
}

/** Cuts the link just after a frame is sent, or just before one is heard. Gives whether the last such cut was made. */
export function cutAtFrame(count) {
  const made = framesToCut <= 0;
  framesToCut = count;
  return made;
}

export function restoreLinks() {
  barred = false;
}

const expecting = () => [...open].filter((link) => link.expecting);

export const anyExpecting = () => expecting().length > 0;

/** Waits until no link is owed a word, or each has been for too long. */
export async function linksAnswered() {
  for (;;) {
    const left = Math.max(...expecting().map(({ askedAt }) => askedAt)) + patience() - realNow();
    if (left <= 0) return;
    await Promise.race([change.promise, reallyWait(left)]);
  }
}

globalThis.WebSocket = Link;
