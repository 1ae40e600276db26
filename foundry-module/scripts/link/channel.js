/** One WebSocket, as frames to be awaited. */

import { json } from "../bounds.js";
import { Bell, within } from "../waiting.js";

/** The connection has ended. The code is the WebSocket's. */
export class Closed extends Error {
  /**
   * @param {number} code
   * @param {string} reason
   */
  constructor(code, reason = "") {
    super(reason);
    this.code = code;
  }
}

/** What a browser reports when the other end is not there, or is not allowed. */
export const UNREACHABLE = 1006;

export class Channel {
  /** Rings when a frame comes, and when the connection opens or ends. */
  bell = new Bell();
  /** @type {Closed | undefined} */
  closed;
  /** @type {string[]} */
  #frames = [];
  #socket;

  /**
   * @param {string} url
   * @throws {DOMException} For a malformed address, or one that the page may not use.
   */
  constructor(url) {
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => this.bell.ring();
    this.#socket.onmessage = ({ data }) => {
      this.#frames.push(data);
      this.bell.ring();
    };
    this.#socket.onclose = ({ code, reason }) => this.close(new Closed(code, reason));
    // A content security policy gives an error and no close. Otherwise the close comes first, with its code.
    this.#socket.onerror = () => setTimeout(() => this.close(), 0);
  }

  async opened() {
    while (this.#socket.readyState !== WebSocket.OPEN) {
      if (this.closed) throw this.closed;
      await this.bell.wait();
    }
  }

  /** @param {Protocol.Hello | Protocol.ClientMessage} message */
  send(message) {
    if (this.closed) throw this.closed;
    this.#socket.send(json(message));
  }

  /**
   * The next frame, if one has come.
   * @returns {Protocol.ServerMessage | undefined}
   */
  take() {
    // A frame that came before the end is dropped: by now another tab may have been given the same answer.
    if (this.closed) throw this.closed;
    const frame = this.#frames.shift();
    return frame === undefined ? undefined : JSON.parse(frame);
  }

  /**
   * @param {number} ms
   * @returns {Promise<Protocol.ServerMessage | undefined>} Nothing if none came in time.
   */
  async receive(ms) {
    const ready = this.take();
    if (ready) return ready;
    await within(ms, this.bell.wait());
    return this.take();
  }

  close(why = new Closed(UNREACHABLE)) {
    this.closed ??= why;
    this.#socket.close();
    this.bell.ring();
  }
}
