/**
 * Cuts a card's HTML into lines, and each line into a form and the words that fill its blanks. Most of a card is the
 * same on every card, in both versions and from one drawing to the next, so it need be sent only once.
 * Nothing here reads the world.
 */

import { withoutBlanks } from "../bounds.js";

/** The server escapes all text, so its HTML never has this. In a form's command, `#N` is the card's own ruling. */
const BLANK = "<>";

/** @param {RegExp[]} patterns */
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"), "g");

/** Where a line ends: around each item, paragraph and row of controls, and around a row's tick boxes. */
const BREAKS = anyOf(
  /(?=<li[ >]|<div class="sunder-actions|<details)/,
  /(?<=<\/li>|<\/p>)/,
  /(?<=<\/label> )(?=<button type="button" role="checkbox")/,
  /(?<=<\/button> )(?!<button type="button" role="checkbox")(?<=class="sunder-tick"[^<]*<\/button> )/,
);
/** Text, with the spans that the server puts around square brackets. */
const TEXT = /(?:[^<>]|<span>&#9[13];<\/span>)+/.source;
/** What differs from one card to the next. The rest, such as the captions and choices of controls, is form. */
const WORDS = anyOf(
  new RegExp(`(?<=<(?:li|p|td|th)(?: [^<>]*)?>|<span class="[^"]*">|<\\/span> )${TEXT}`),
  new RegExp(`(?<=(?<!"sunder-field">)<span(?: data-[^<>]*)?>)(?!&#9[13];<)${TEXT}`),
  /(?<=<button (?![^<>]*role=)[^<>]*>)[^<>]*\d[^<>]*/,
  /(?<= (?:data-sunder-owners|data-chosen|aria-checked)=")[^"]*(?=")/,
  /(?<=<input [^<>]* value=")[^"]*(?=")/,
  /(?<= placeholder=")[\d.]+(?=")/,
  /(?<= data-does=')(?!\{"command":"[a-z]+ #N[a-z_ ]*"\}')[^']*(?=')/,
  /(?<= data-does='\{"command":"[a-z]+ #N[a-z_ ]* )(?:yes|no)(?=")/,
);
const MENU = /<select( [^<>]*>.*?<\/select>)/g;

/**
 * A line must read the same wherever it stands, so a control bears its action and not that action's place in a list.
 * @param {string} html
 * @param {Protocol.Action[]} actions
 * @param {string} number
 */
function withActions(html, actions, number) {
  return html.replace(/ data-sunder-action="(\d+)"/g, (_, place) => {
    const action = JSON.stringify(withoutBlanks(actions[place] ?? {}))
      .replace(/['<>]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)
      .replace(new RegExp(`(?<=^\\{"command":"[a-z]+ )#${number}(?=[a-z_ ]*"\\}$)`), "#N");
    return ` data-does='${action}'`;
  });
}

/**
 * A menu names its choice, so that its options are the same whichever that is.
 * @param {string} html
 */
function withChoices(html) {
  return html.replace(MENU, (menu, rest) => {
    const [, chosen] = menu.match(/<option value="([^"]+)" selected>/) ?? [];
    const plain = rest.replace(`<option value="${chosen}" selected>`, () => `<option value="${chosen}">`);
    return chosen ? `<select data-chosen="${chosen}"${plain}` : menu;
  });
}

/**
 * @param {string} html
 * @param {Protocol.Action[]} actions
 * @param {string} number The ruling's.
 * @returns {Sunder.Line[]}
 */
export function linesOf(html, actions, number) {
  return withChoices(html)
    .split(BREAKS)
    .map((piece) => {
      const line = withActions(piece, actions, number);
      return [line.replace(WORDS, BLANK), ...(line.match(WORDS) ?? [])];
    });
}

/**
 * The reverse of `linesOf`, but that the actions are numbered as they come.
 * @param {Sunder.Line[]} lines
 * @param {string} number
 */
export function joined(lines, number) {
  /** @type {Protocol.Action[]} */
  const actions = [];
  const html = lines
    .map(([form, ...words]) => form.replaceAll(BLANK, () => words.shift() ?? ""))
    .join("")
    .replace(/ data-does='([^']*)'/g, (_, action) => {
      const place =
        actions.push(JSON.parse(action.replace(/(?<=^\{"command":"[a-z]+ #)N(?=[a-z_ ]*"\}$)/, number))) - 1;
      return ` data-sunder-action="${place}"`;
    })
    .replace(/<select data-chosen="([^"]*)"(.*?<\/select>)/g, (_, chosen, rest) => {
      const option = `<option value="${chosen}"`;
      return `<select${rest.replace(`${option}>`, () => `${option} selected>`)}`;
    });
  return { html, actions };
}

/**
 * Whether these lines give back that very card.
 * @param {Sunder.Line[]} lines
 * @param {string} html
 * @param {Protocol.Action[]} actions
 * @param {string} number
 */
export function giveBack(lines, html, actions, number) {
  try {
    const back = joined(lines, number);
    // It is by its markup that a form is told from the name of one.
    if (!lines.every(([form]) => form.includes("<"))) return false;
    return withActions(back.html, back.actions, number) === withActions(html, actions, number);
  } catch {
    return false;
  }
}
