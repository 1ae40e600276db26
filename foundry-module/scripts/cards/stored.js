/**
 * A card as its chat message keeps it. A ruling's card is kept as lines, so that a redraw sends only the new ones.
 * A line is named after what it says and is never changed or removed, so writes can't spoil one, in whatever order
 * they land. Each version of the card lists the names of its lines. Any other card is kept whole.
 */

import { withoutBlanks } from "../bounds.js";
import { STORED_VERSION } from "../constants.js";
import { hashOf } from "../writes/hash.js";
import { formAt, referenceTo } from "./forms.js";
import { giveBack, joined, linesOf } from "./lines.js";

const IN_LINES = 2;
const NAME_LETTERS = 3;
/** The practice's card holds others, and is drawn anew as a whole. */
const RULING =
  /^<div class="sunder-card [^<>]*><header class="sunder-head"><span class="sunder-number">#(\d+)</;
const FACE = ".sunder-head, .sunder-result, .sunder-facts > li, .sunder-card > .sunder-note";

/**
 * What is left to read without the module: the card's face in plain words.
 * @param {string} html
 */
function faceOf(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const part of body.querySelectorAll("[hidden], .sunder-actions")) part.remove();
  const lines = [...body.querySelectorAll(FACE)].map((line) => line.textContent?.trim() ?? "");
  // As in the server's HTML, this keeps Game Aid from making roll links of square brackets.
  return lines
    .filter(Boolean)
    .map(foundry.utils.escapeHTML)
    .join("<br>")
    .replace(/[[\]]/g, (bracket) => `<span>&#${bracket.charCodeAt(0)};</span>`);
}

/**
 * @param {Sunder.Line | undefined} stored
 * @returns {Sunder.Line | undefined}
 */
function withForm(stored) {
  const form = stored && formAt(stored[0]);
  return form ? [form, ...stored.slice(1)] : undefined;
}

/**
 * @param {Sunder.Line[][]} versions
 * @param {Record<string, Sunder.Line>} stored The lines that the message has.
 */
function named(versions, stored) {
  /** @type {Record<string, Sunder.Line>} */
  const added = {};
  const lists = versions.map((lines) =>
    lines.map((line) => {
      const text = JSON.stringify(line);
      for (let name = hashOf(text).slice(-NAME_LETTERS); ; name += "x") {
        if (!(name in stored)) added[name] ??= [referenceTo(line[0]), ...line.slice(1)];
        if (JSON.stringify(withForm(stored[name] ?? added[name])) === text) return name;
      }
    }),
  );
  return { lists: lists.map((names) => names.join(" ")), added };
}

/**
 * What to merge into the message, and the forms that it uses.
 * @param {Protocol.CardWrite} write
 * @param {Sunder.Card} [stored] What the message has.
 * @returns {{content: string, card: Sunder.Card, forms: string[]}}
 */
export function toStore({ id, html, gm_html = null, actions = [], user = null }, stored) {
  const [, number] = html.match(RULING) ?? [];
  const htmls = gm_html ? [html, gm_html] : [html];
  const versions = number ? htmls.map((one) => linesOf(one, actions, number)) : [];
  if (!number || !versions.every((lines, place) => giveBack(lines, htmls[place], actions, number))) {
    const card = { version: STORED_VERSION, write: id, gm_html, actions: actions.map(withoutBlanks), user };
    return { content: html, card, forms: [] };
  }
  const { lists, added } = named(versions, stored?.lines ?? {});
  const [all, gm = null] = lists;
  const card = { version: IN_LINES, write: id, number, all, gm, lines: added, user };
  // An earlier release takes no notice of the version when it shows these.
  if (stored?.gm_html) Object.assign(card, { gm_html: null, actions: [] });
  return { content: faceOf(html), card, forms: versions.flat().map(([form]) => form) };
}

/**
 * This user's version. With no `html` the message's own content serves, as it must if a form has been deleted.
 * @param {Sunder.Card} card
 * @returns {{html?: string | null, actions: Protocol.Action[]}}
 */
export function toShow({ version, gm_html, actions = [], number = "", all = "", gm, lines = {} }) {
  if (version !== IN_LINES)
    return { html: game.user.isGM ? gm_html : null, actions: version < IN_LINES ? actions : [] };
  const mine = ((game.user.isGM && gm) || all).split(" ").map((name) => withForm(lines[name]));
  return mine.every((line) => line !== undefined) ? joined(mine, number) : { actions: [] };
}
