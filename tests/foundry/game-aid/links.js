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
  /^(?<dice>\d+d?|sw|thr)(?<rest>(?:[+-]\d+)?(?:[x×*]\d+)? *(?:\(-?[\d.]+\))?) *(?<type>[a-z]+[+-]*) *(?<word>[^@]*?) *(?:@(?<where>.+))?$/;

const DICE = /^(?<dice>\d+d)(?<adds>[+-]\d+)? *(?<desc>.*)$/;
const DAMAGE_TYPES = "burn cor cr cut fat imp pi- pi pi+ pi++ tox dmg injury kb".split(" ");

/** A tracker's alias is a type of damage if the world has a template for it, as it has for Control Points. */
export const DamageTables = {
  woundModifiers: { ...Object.fromEntries(DAMAGE_TYPES.map((type) => [type, {}])), ctrl: { resource: true } },
};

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
  const [first, ...linked] = orig.replace(/[–−]/g, "-").split(/, */);
  if (DamageTables.woundModifiers[(found = first.match(DAMAGE)?.groups)?.type]) {
    const { dice, rest, type, word, where } = found;
    const blow = { damagetype: type, extdamagetype: word || undefined, hitlocation: where };
    // What follows `sw` or `thr` after a comma is never rolled.
    if (!parseInt(dice))
      return { type: "deriveddamage", derivedformula: dice, formula: rest.trim(), ...blow };
    if (type === "injury") blow.damagetype = "dmg";
    return { type: "damage", formula: (dice + rest).trim(), ...blow, next: read(linked.join(",")) };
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

/** What a right click on a link to damage asks. Gives the `targets` of the roll. */
async function askHowMany() {
  const callback = (_event, { form }) => form.elements.number.valueAsNumber;
  const length = await foundry.applications.api.DialogV2.wait({
    content: "<input type='number' name='number' value='2'>",
    buttons: [{ action: "multiple", label: "Multiple", callback }],
  });
  return Array.from({ length }, (_, place) => String(place + 1));
}

/** A link rolls for whoever was last selected. */
export function wireLinks(html) {
  for (const link of html.find(".gurpslink")) {
    const roll = (event, targets) => {
      const bytes = Uint8Array.from(atob(link.dataset.action), (character) => character.charCodeAt(0));
      GURPS.performAction(JSON.parse(new TextDecoder().decode(bytes)), GURPS.LastActor, event, targets);
    };
    link.addEventListener("click", roll);
    link.addEventListener("contextmenu", async (event) => roll(event, await askHowMany()));
  }
}

export const withoutBrackets = (name) =>
  name
    .replace(/\[[^\]]*\]/g, "")
    .replace(/ +/g, " ")
    .trim();

export const labelOf = (name, mode) => (mode ? `${name} (${mode})` : name);

export const quoted = (label) => (label.includes('"') ? `'${label}'` : `"${label}"`);
