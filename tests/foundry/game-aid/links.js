// Roll strings such as `P:"Axe (Swung)"`, and the rewriting of `[...]` into links that roll them.

const WEAPON_ROLLS = {
  M: "attack",
  R: "attack",
  A: "attack",
  P: "weapon-parry",
  B: "weapon-block",
  D: "attackdamage",
};
const SCORES = { DODGE: "currentdodge", PARRY: "equippedparry", BLOCK: "equippedblock" };
const MODIFIER = String.raw` *(?<mod>[+-]\d+)? *(?<desc>.*)$`;
const WEAPON = new RegExp(
  String.raw`^(?<kind>[MRAPBD]):(?:"(?<a>[^"]+)"|'(?<b>.+)'|(?<c>[^\s+-]+))${MODIFIER}`,
);
const SKILL = new RegExp(String.raw`^Sk?:(?:"(?<a>[^"]+)"|(?<c>[^\s+-]+))${MODIFIER}`);
const ATTRIBUTE = new RegExp(
  String.raw`^(?<key>ST|DX|IQ|HT|Will|Per|Dodge|Parry|Block)(?<target>\d+)?(?![a-z])${MODIFIER}`,
  "i",
);
const DAMAGE =
  /^(?<dice>\d+d|sw|thr)(?<rest>(?:[+-]\d+)?(?:[x×*]\d+)? *(?:\([\d.]+\))?) *(?<type>[a-z]+[+-]*) *(?<word>[a-z]+)? *(?:@(?<where>.+))?$/;

const DICE = /^(?<dice>\d+d)(?<adds>[+-]\d+)? *(?<desc>.*)$/;
const DAMAGE_TYPES = "burn cor cr cut fat imp pi- pi pi+ pi++ tox dmg injury kb".split(" ");

function read(orig) {
  let found;
  if ((found = orig.match(WEAPON)?.groups)) {
    const { kind, a, b, c, mod, desc } = found;
    const reach = { isMelee: kind !== "R", isRanged: "RAD".includes(kind) };
    return { type: WEAPON_ROLLS[kind], name: a ?? b ?? c, mod, desc, ...reach };
  }
  if ((found = orig.match(SKILL)?.groups)) {
    return { type: "skill-spell", name: found.a ?? found.c, mod: found.mod, desc: found.desc };
  }
  if ((found = orig.match(ATTRIBUTE)?.groups)) {
    const { key, target, mod, desc } = found;
    const name = key.toUpperCase();
    const path = SCORES[name] ?? `attributes.${name}.value`;
    return { type: "attribute", attribute: key, attrkey: name, name, path, target, mod, desc };
  }
  const [first, linked] = orig.replace(/[–−]/g, "-").split(/, */);
  if (DAMAGE_TYPES.includes((found = first.match(DAMAGE)?.groups)?.type)) {
    const { dice, rest, type, word, where } = found;
    const blow = { damagetype: type, extdamagetype: word, hitlocation: where, next: linked && read(linked) };
    if (dice.endsWith("d")) return { type: "damage", formula: (dice + rest).trim(), ...blow };
    return { type: "deriveddamage", derivedformula: dice, formula: rest.trim(), ...blow };
  }
  if ((found = first.match(DICE)?.groups)) {
    return { type: "roll", formula: `${found.dice}6${found.adds ?? ""}`, desc: found.desc };
  }
  found = orig.match(/^(?<mod>[+-]\d+) *(?<desc>.*)$/)?.groups;
  return found && { type: "modifier", ...found };
}

/** Tags between the brackets are stripped, whether or not what is left is a roll. */
export function parselink(markup) {
  const text = markup
    .replaceAll("&amp;", "&")
    .replace(/<[^>]+>/g, "")
    .replaceAll("&quot;", '"');
  const [, overridetxt, blind, sourceId, orig] = text.match(/^(?:"([^"]*)")?(!)?(?:@(\w+)@)?(.*)$/s);
  const found = read(orig.trim());
  if (!found) return { text };
  const action = { orig, overridetxt, ...found, blindroll: Boolean(blind), ...(sourceId && { sourceId }) };
  const encoded = btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(action))));
  const otf = orig.replaceAll("'", "&#39;");
  const label = overridetxt ?? orig.replaceAll('"', "");
  return {
    action,
    text: `<span class='gga-app gurpslink' data-action='${encoded}' data-otf='${otf}'>${label}</span>`,
  };
}

/** Works on markup as plain text, attributes included, and as the real one does it empties `["a"]`. */
export function gurpslink(markup) {
  return markup.replace(/\[([^[\]]*)\]/g, (_whole, inside) => {
    const { action, text } = parselink(inside);
    if (action) return text;
    return /^(".*"|'.*')$/.test(text) ? "[]" : `[${text}]`;
  });
}

/** A link rolls for whoever was last selected. */
export function wireLinks(html) {
  for (const link of html.find(".gurpslink")) {
    link.addEventListener("click", (event) => {
      const bytes = Uint8Array.from(atob(link.dataset.action), (character) => character.charCodeAt(0));
      GURPS.performAction(JSON.parse(new TextDecoder().decode(bytes)), GURPS.LastActor, event);
    });
  }
}

export const withoutBrackets = (name) =>
  name
    .replace(/\[[^\]]*\]/g, "")
    .replace(/ +/g, " ")
    .trim();

export const labelOf = (name, mode) => (mode ? `${name} (${mode})` : name);

export const quoted = (label) => (label.includes('"') ? `'${label}'` : `"${label}"`);
