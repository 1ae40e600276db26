/**
 * The forms of cards' lines, kept once for the world. Each has a setting of its own, named after what it holds, so it
 * never changes, and it does no harm if it is stored twice or late.
 */

import { MODULE_ID, STORED_VERSION } from "../constants.js";
import { registered } from "../settings.js";
import { hashOf } from "../writes/hash.js";

const NAME_LETTERS = 5;
/** Every browser loads them all. Past this, a card carries any form that the world lacks. */
const MOST_FORMS = 500;

/** @type {Set<string>} The names of those that are on their way to Foundry. */
const storing = new Set();

/** @param {string} form */
const nameOf = (form) => hashOf(form).slice(-NAME_LETTERS);

/** @param {string} name */
const keyOf = (name) => registered(`form-${name}`);

/** @param {string} name */
const storedAs = (name) => game.settings.get(MODULE_ID, keyOf(name)).html;

/**
 * Its name once the world has it, and until then the form itself. So no card waits for one, or can lack one.
 * @param {string} form
 */
export function referenceTo(form) {
  const name = nameOf(form);
  return storedAs(name) === form ? name : form;
}

/** @param {string} reference */
export function formAt(reference) {
  return reference.includes("<") ? reference : storedAs(reference);
}

/**
 * Stores those that the world lacks, for later cards. One that is refused is tried again with the next card that has it.
 * @param {string[]} forms
 */
export function keepForms(forms) {
  const settings = /** @type {{contents: {key: string}[]}} */ (Object(game.settings.storage.get("world")));
  const kept = settings.contents.filter(({ key }) => key.startsWith(`${MODULE_ID}.form-`)).length;
  for (const html of forms) {
    const name = nameOf(html);
    if (storedAs(name) !== undefined || storing.has(name) || kept + storing.size >= MOST_FORMS) continue;
    storing.add(name);
    game.settings
      .set(MODULE_ID, keyOf(name), { version: STORED_VERSION, html })
      .catch((error) => console.warn("Sunder |", name, error))
      .finally(() => storing.delete(name));
  }
}
