/** Waiting, always for a bounded time. */

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Gives the promise's value, or `undefined` once the time is up.
 * @template Value
 * @param {number} ms
 * @param {Promise<Value>} promise
 * @returns {Promise<Value | undefined>}
 */
export function within(ms, promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Wakes whoever waits on it. A ring that nobody is waiting for is not kept. */
export class Bell {
  /** @type {PromiseWithResolvers<void>} */
  #next = Promise.withResolvers();

  wait() {
    return this.#next.promise;
  }

  ring() {
    this.#next.resolve();
    this.#next = Promise.withResolvers();
  }
}
