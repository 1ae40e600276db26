/** Words what is sent for a server of an earlier release, since that refuses what it does not know. */

import { CATALOG } from "../catalog.js";

/**
 * @param {Sunder.Draft} event
 * @returns {Sunder.Draft | undefined} Nothing if a server without prompts has no such event.
 */
export function withoutPrompts(event) {
  if (event.type === "deleted") return undefined;
  if (event.type !== "roll" && event.type !== "drop") return event;
  const plain = structuredClone(event);
  if (plain.roll.kind === "damage") delete plain.roll.rolled;
  if (plain.type === "drop") return plain;
  if (plain.roll.kind === "asked" || plain.luck) return undefined;
  for (const key of /** @type {const} */ (["die", "luck", "at", "damage_follows"])) delete plain[key];
  return plain;
}

/**
 * @param {Sunder.Draft} event
 * @returns {Sunder.Draft}
 */
export function withoutOdds(event) {
  return event.type === "command" ? { ...event, bucket: undefined } : event;
}

/**
 * @param {Sunder.Draft} event With its settings.
 * @returns {Sunder.Draft}
 */
export function withoutWounds(event) {
  const plain = structuredClone(event);
  delete plain.dialog;
  if (plain.type === "roll") delete plain.private;
  if (plain.type === "drop") for (const key of /** @type {const} */ (["picked", "yards"])) delete plain[key];
  if ("roll" in plain && plain.roll.kind === "damage")
    for (const key of /** @type {const} */ (["totals", "rolled_for", "follows", "tracker"]))
      delete plain.roll[key];
  const { settings = {} } = plain;
  for (const key of /** @type {const} */ (["injury", "smith_fee", "smith_skill"])) delete settings[key];
  if (["random", "always_torso"].includes(settings.default_location ?? ""))
    settings.default_location = "torso";
  for (const { name, group } of CATALOG.switches) if (group === "injury") delete settings.switches?.[name];
  return plain;
}
