/** Reads the world's settings for Game Aid's damage dialog, which Sunder's card follows in its place. */

import { layout } from "./layout.js";

/** @type {Record<string, Protocol.DialogSettings["public"]>} */
const AUDIENCES = { apply: "always", target: "players", quiet: "never" };

/** @type {Record<keyof Protocol.DialogSettings, (value: unknown) => unknown>} */
const READERS = {
  armor_divisors: Boolean,
  blunt_trauma: Boolean,
  location_wounding: Boolean,
  body_hits: Boolean,
  random_location: (value) => value === "Random",
  direct: Boolean,
  public: (value) => AUDIENCES[String(value)],
  whisper_effects: Boolean,
  show_math: Boolean,
  shock_next_turn: (value) => value === "AtNextTurn",
  sets_reeling: Boolean,
  conditional_injury: Boolean,
  fills_bucket: (value) => Boolean(Object(value).autoAdd),
};

/** The community types know only the settings that they have been told of. */
const settings = () => /** @type {GameAid.Settings} */ (/** @type {unknown} */ (game.settings));

/** @param {string} key */
const isRegistered = (key) => settings().settings.has(`gurps.${key}`);

/** @param {GameAid.SettingName} name */
export function gameAidSetting(name) {
  return settings().get("gurps", layout().settings[name]);
}

/** The keys of those that this release of Game Aid lacks. */
export function missingSettings() {
  return Object.values(layout().settings).filter((key) => !isRegistered(key));
}

/** @returns {Protocol.DialogSettings} Without those that this release of Game Aid lacks. */
export function dialogSettings() {
  const names = /** @type {(keyof Protocol.DialogSettings)[]} */ (Object.keys(READERS));
  const known = names.filter((name) => isRegistered(layout().settings[name]));
  return Object.fromEntries(known.map((name) => [name, READERS[name](gameAidSetting(name))]));
}
