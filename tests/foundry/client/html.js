// What happens to a message's markup: the server's sanitizer on the way in, and enrichers on the way to the screen.

const words = (text) => new Set(text.split(" "));
const TAGS = words(
  "a abbr article aside b blockquote br button caption code col colgroup dd del details div dl dt em fieldset " +
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins kbd label legend li mark meter nav " +
    "ol optgroup option p pre progress s section select small span strong sub summary sup table tbody td textarea " +
    "tfoot th thead time tr u ul",
);
const GLOBAL_ATTRIBUTES = words("class id title style draggable hidden inert role lang dir tabindex");
const ATTRIBUTES = {
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: words("open"),
  img: words("src alt height width"),
  input: words("checked disabled name value placeholder type min max step readonly required size list"),
  label: words("for"),
  meter: words("value min max low high optimum"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  progress: words("value max"),
  select: words("name disabled multiple size required"),
  td: words("colspan rowspan"),
  th: words("colspan rowspan scope"),
};

function allowed(tag, { name, value }) {
  if (/^\s*javascript:/i.test(value)) return false;
  return GLOBAL_ATTRIBUTES.has(name) || /^(data|aria)-/.test(name) || ATTRIBUTES[tag]?.has(name);
}

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template;
}

export function sanitize(html) {
  const template = parse(html);
  for (const node of template.content.querySelectorAll("*")) {
    if (["script", "style"].includes(node.localName)) node.remove();
    else if (!TAGS.has(node.localName)) node.replaceWith(...node.childNodes);
    for (const attribute of [...node.attributes]) {
      if (!allowed(node.localName, attribute)) node.removeAttribute(attribute.name);
    }
  }
  return template.innerHTML;
}

/** Enrichers see each text node decoded, and what they return is not sanitized. */
export async function enrichHTML(html) {
  const template = parse(html);
  for (const { pattern, enricher } of CONFIG.TextEditor.enrichers) {
    const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      for (const match of [...text.data.matchAll(pattern)].reverse()) {
        const matched = text.splitText(match.index);
        matched.splitText(match[0].length);
        matched.replaceWith((await enricher(match, {})) ?? matched);
      }
    }
  }
  return template.innerHTML;
}
