/** Reads the world's settings for Game Aid's damage dialog, which Sunder's card follows in its place. */

/** @type {Record<string, Protocol.DialogSettings["public"]>} */
const AUDIENCES = { apply: "always", target: "players", quiet: "never" };

/** @type {Record<keyof Protocol.DialogSettings, [key: string, read: (value: unknown) => unknown]>} */
const SOURCES = {
  armor_divisors: ["combat-apply-divisor", Boolean],
  blunt_trauma: ["combat-blunt-trauma", Boolean],
  location_wounding: ["combat-location-modifiers", Boolean],
  body_hits: ["combat-body-hits", Boolean],
  random_location: ["default-hitlocation", (value) => value === "Random"],
  direct: ["combat-simple-damage", Boolean],
  public: ["default-add-action", (value) => AUDIENCES[String(value)]],
  whisper_effects: ["whisper-status-effects", Boolean],
  show_math: ["show-the-math", Boolean],
  shock_next_turn: ["add-shock-at-turn", (value) => value === "AtNextTurn"],
  sets_reeling: ["automatic-onethird", Boolean],
  conditional_injury: ["useConditionalInjury", Boolean],
  fills_bucket: ["use-tagged-modifiers", (value) => Boolean(Object(value).autoAdd)],
};

/** @returns {Protocol.DialogSettings} Without those that this release of Game Aid lacks. */
export function dialogSettings() {
  // The community types know only the settings that they have been told of.
  const settings = /** @type {GameAid.Settings} */ (/** @type {unknown} */ (game.settings));
  const known = Object.entries(SOURCES).filter(([, [key]]) => settings.settings.has(`gurps.${key}`));
  return Object.fromEntries(known.map(([name, [key, read]]) => [name, read(settings.get("gurps", key))]));
}
