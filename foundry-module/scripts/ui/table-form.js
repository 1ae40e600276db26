/** The window for the table's rules and for how much Sunder does by itself. */

import { CATALOG } from "../catalog.js";
import { notify, t } from "../report.js";
import { storedByNewerRelease, storeTableSettings, tableSettings } from "../settings.js";
import { element } from "./element.js";
import { controlOf, field, footer, Form } from "./form.js";

const PLAY = /** @type {const} */ ([
  "dice",
  "auto_injury",
  "auto_move",
  "default_location",
  "player_odds",
  "preview",
  "paused",
]);

/** @typedef {string | number | boolean} Value */

/**
 * A value that the language files do not name is shown as it is spelled.
 * @param {string} key
 * @param {string} value
 */
function nameOf(key, value) {
  return game.i18n.has(`SUNDER.${key}.${value}`) ? t(`${key}.${value}`) : value.replaceAll("_", " ");
}

/**
 * @param {string} name
 * @param {Value} value
 * @param {{choices?: string[], bounds?: number[]}} takes
 * @param {string} [names] The key under which the language file names the choices.
 */
function control(name, value, { choices, bounds }, names = `choices.${name}`) {
  if (bounds)
    return element("input", { type: "number", name, value, min: bounds[0], max: bounds[1], required: true });
  if (!choices) return element("input", { type: "checkbox", name, checked: value === true });
  const options = [...new Set([...choices, String(value)])].map((choice) =>
    element("option", { value: choice, selected: choice === value }, nameOf(names, choice)),
  );
  return element("select", { name }, ...options);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @returns {Value}
 */
function valueOf(form, name) {
  const { type, checked, value } = controlOf(form, name);
  if (type === "checkbox") return checked;
  return type === "number" ? Number(value) : value;
}

/** @param {string} preset */
function presetValues(preset) {
  return CATALOG.presets[preset] ?? CATALOG.presets[CATALOG.settings.preset];
}

/**
 * @param {string} preset
 * @param {Record<string, Value>} changed
 */
function switchGroups(preset, changed) {
  const values = { ...presetValues(preset), ...changed };
  return [...new Set(CATALOG.switches.map(({ group }) => group))].map((group, index) => {
    const members = CATALOG.switches.filter((item) => item.group === group);
    const fields = members.map((item) => {
      const key = `switches.${item.name}`;
      const made = control(item.name, values[item.name], item, `${key}.choices`);
      return field(t(`${key}.name`), t(`${key}.hint`), made);
    });
    const open = index === 0 || members.some(({ name }) => name in changed);
    return element("details", { open }, element("summary", {}, nameOf("settings.groups", group)), ...fields);
  });
}

/** @param {Required<Protocol.Settings>} settings */
function rulesSection({ preset, switches }) {
  const choice = control("preset", preset, { choices: Object.keys(CATALOG.presets) });
  const about = element("p", { class: "sunder-preset" }, nameOf("settings.presets", preset));
  const groups = element("div", { class: "sunder-switches" }, ...switchGroups(preset, switches));
  choice.addEventListener("change", () => {
    about.textContent = nameOf("settings.presets", choice.value);
    groups.replaceChildren(...switchGroups(choice.value, {}));
  });
  const presetField = field(t("settings.preset.name"), t("settings.preset.hint"), choice);
  return element("fieldset", {}, element("legend", {}, t("settings.rules")), presetField, about, groups);
}

/** @param {Required<Protocol.Settings>} settings */
function playSection(settings) {
  const fields = PLAY.map((name) => {
    const made = control(name, settings[name], { choices: CATALOG.choices[name] });
    return field(t(`settings.${name}.name`), t(`settings.${name}.hint`), made);
  });
  return element("fieldset", {}, element("legend", {}, t("settings.play")), ...fields);
}

/**
 * @param {Event} _event
 * @param {HTMLFormElement} form
 */
async function save(_event, form) {
  if (storedByNewerRelease()) return notify("warn", t("link.newerWorld"));
  const preset = String(valueOf(form, "preset"));
  const switches = CATALOG.switches
    .map(({ name }) => [name, valueOf(form, name)])
    .filter(([name, value]) => value !== presetValues(preset)[String(name)]);
  const play = Object.fromEntries(PLAY.map((name) => [name, valueOf(form, name)]));
  return storeTableSettings({ ...tableSettings(), ...play, preset, switches: Object.fromEntries(switches) });
}

export class TableForm extends Form {
  /** @override */
  static DEFAULT_OPTIONS = {
    ...Form.DEFAULT_OPTIONS,
    id: "sunder-settings",
    window: {
      ...Form.DEFAULT_OPTIONS.window,
      title: "SUNDER.settings.title",
      icon: "fa-solid fa-shield-halved",
    },
    position: { width: 960 },
    form: { handler: save, closeOnSubmit: true },
  };

  /** @override */
  async _renderHTML() {
    const settings = tableSettings();
    const body = element("div", { class: "sunder-form-body" }, playSection(settings), rulesSection(settings));
    return [body, footer(t("settings.save"))];
  }
}
