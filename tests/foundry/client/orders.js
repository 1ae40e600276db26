// What the hub does to this page as a whole: it freezes it, cuts its links, and lets its time pass.

import { nextTimer, putForward, stopClock } from "./clock.js";
import { anyExpecting, cutAtFrame, cutLinks, restoreLinks } from "./links.js";
import { allSent, onMessage, report } from "./wire.js";

const orders = {
  cutAtFrame,
  cutLinks,
  restoreLinks,

  async pass(ms) {
    putForward(ms);
    await allSent();
    return { next: nextTimer(), expecting: anyExpecting() };
  },

  /** A synchronous request stops the page's thread. The hub answers it with the time skipped meanwhile. */
  freeze() {
    for (;;) {
      const request = new XMLHttpRequest();
      request.open("GET", `/frozen${location.search}`, false);
      request.send();
      const skipped = JSON.parse(request.responseText);
      if (skipped !== null) return putForward(skipped);
    }
  },
};

export function takeOrders({ ahead, barred, launched, still }) {
  if (still) stopClock(launched);
  putForward(ahead);
  cutLinks(barred);
  onMessage("order", async ({ id, name, args }) =>
    report({ type: "done", id, result: (await orders[name](...args)) ?? null }),
  );
}
