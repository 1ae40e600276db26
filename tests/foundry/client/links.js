// The sockets that modules open. They are the browser's own, behind a cover that lets a test cut them.

import { reallyWait } from "./clock.js";

export const RealWebSocket = WebSocket;

const ABNORMAL = 1006;
/** A server that says nothing for this long, by the real clock, is not waited for. */
const ANSWER_MS = 2000;
const open = new Set();
let barred = false;
let change = Promise.withResolvers();

/** Counts all that has happened on the links. */
export let linkActivity = 0;

class Link extends EventTarget {
  static CONNECTING = 0;
  static OPEN = 1;
  static CLOSING = 2;
  static CLOSED = 3;

  /** Whether the other end owes this one a word. */
  expecting = true;
  #socket;

  constructor(url, protocols) {
    super();
    this.url = String(url);
    if (!barred) this.#socket = new RealWebSocket(url, protocols);
    open.add(this);
    if (barred) reallyWait().then(() => this.cut());
    else for (const type of ["open", "message", "error", "close"]) this.#socket[`on${type}`] = this.#pass;
  }

  get readyState() {
    return open.has(this) ? (this.#socket?.readyState ?? Link.CONNECTING) : Link.CLOSED;
  }

  send(text) {
    if (!open.has(this)) return;
    this.#socket.send(text);
    linkActivity += 1;
    // Sunder's server answers everything but this.
    if (!text.startsWith('{"type":"ack"')) this.expecting = true;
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
    if (event.type === "close") open.delete(this);
    this.expecting = false;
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

export function restoreLinks() {
  barred = false;
}

/** Waits until no link is owed a word. */
export async function linksAnswered() {
  while ([...open].some((link) => link.expecting)) {
    const heard = await Promise.race([change.promise, reallyWait(ANSWER_MS)]);
    if (!heard) for (const link of open) link.expecting = false;
  }
}

globalThis.WebSocket = Link;
