/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined>} [attributes] False and null are left out.
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) made.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/**
 * Old-style applications hand their render hooks jQuery.
 * @param {HTMLElement | JQuery} html
 */
export function rootOf(html) {
  return html instanceof HTMLElement ? html : html[0];
}

/**
 * The first of these that the parent has.
 * @param {Element | null} parent
 * @param {string[]} selectors
 */
export function firstOf(parent, ...selectors) {
  return selectors.flatMap((selector) => parent?.querySelector(selector) ?? []).slice(0, 1);
}

/** @type {WeakMap<Element, string>} What each element was drawn from, as JSON. */
const sources = new WeakMap();

/**
 * The child that already shows this data, or else a new element. A click is lost if its button is replaced
 * between the press and the release, so what has not changed is left alone.
 * @template Data
 * @param {Element} parent
 * @param {Data} data
 * @param {(data: Data) => Element} draw
 */
export function drawnFrom(parent, data, draw) {
  const source = JSON.stringify(data);
  const drawn = [...parent.children].find((child) => sources.get(child) === source) ?? draw(data);
  sources.set(drawn, source);
  return drawn;
}

/**
 * Like `replaceChildren`, but it does not touch those that are in their places.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function placeChildren(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}
