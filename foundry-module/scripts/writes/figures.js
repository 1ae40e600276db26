/** Adds the server's deltas to the figures that an actor stores. */

import { storedAt } from "../foundry/read-back.js";
import { t } from "../report.js";

/**
 * Game Aid 0.18 may store a figure as text, and counts a blank as 0.
 * @param {Actor.Implementation} actor
 * @param {Protocol.Delta} delta
 */
function figureAt(actor, { path, start }) {
  const stored = storedAt(actor, path);
  return stored === null ? (start ?? 0) : Number(stored);
}

/**
 * The first path at which the actor stores no number. One that Game Aid works out can be read, but not written.
 * @param {Actor.Implementation} actor
 * @param {Protocol.Delta[]} deltas
 */
export function unstoredFigure(actor, deltas) {
  return deltas.find((delta) => !Number.isFinite(figureAt(actor, delta)))?.path;
}

/**
 * @param {Actor.Implementation} actor
 * @param {Protocol.Delta[]} deltas
 * @param {Record<string, number>} [edited] Figures to start from, in place of the actor's.
 */
export function figuresAfter(actor, deltas, edited = {}) {
  /** @type {Record<string, number>} */
  const figures = {};
  for (const delta of deltas) {
    const { path, by, cap, floor } = delta;
    const now = figures[path] ?? edited[path] ?? figureAt(actor, delta);
    if (!Number.isFinite(now)) throw new Error(t("write.notANumber", { name: actor.name, path }));
    figures[path] =
      by > 0
        ? Math.max(now, Math.min(now + by, cap ?? Infinity))
        : Math.min(now, Math.max(now + by, floor ?? -Infinity));
  }
  return figures;
}
