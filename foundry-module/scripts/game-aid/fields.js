/** Looks on the world's characters for the fields that Sunder reads and writes. */

import { unstoredFigure } from "../writes/figures.js";
import { layout } from "./layout.js";
import { readable } from "./rows.js";

export function characters() {
  return game.actors.filter(({ type }) => layout().characterTypes.includes(type));
}

/**
 * @param {Pick<Protocol.Welcome, "written" | "vital">} fields
 * @returns {Map<string, string[]>} By path, the names of those who lack it.
 */
export function missingFields({ written, vital }) {
  const missing = new Map();
  for (const actor of characters()) {
    const paths = [
      ...(written ?? []).filter((path) => unstoredFigure(actor, [{ path, by: 0 }])),
      ...(vital ?? []).filter((path) => readable(actor, path) === undefined),
      ...layout().lacking(actor),
    ];
    for (const path of paths) missing.set(path, [...(missing.get(path) ?? []), actor.name]);
  }
  return missing;
}
