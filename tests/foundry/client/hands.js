// How the user's hands work: only on what is displayed, and only once the page has gone quiet.

import { quiet } from "./wire.js";

const sunderIdle = () => game.modules.get("gurps-sunder")?.api?.idle();

export const settle = () => quiet(sunderIdle);

export const wording = (element) => element.innerText.replace(/\s+/g, " ").trim();

export function must(found, what) {
  if (!found) throw new Error(`${game.user.name} is shown no ${what}`);
  return found;
}

/** Opens the folds over an element, and refuses one that is still not displayed. */
export function reach(element) {
  for (let fold = element; (fold = fold.parentElement?.closest("details")); ) fold.open = true;
  must(
    element.checkVisibility({ visibilityProperty: true }) && !element.disabled,
    `usable ${element.outerHTML}`,
  );
  return element;
}

export function press(element, keys = {}) {
  reach(element).dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, ...keys }));
}

/** Sets a field as a user would. A select takes an option's value or its text. */
export function fill(field, value) {
  reach(field);
  if (field.type === "checkbox") field.checked = value;
  else if (field.localName === "select") {
    const options = [...field.options];
    const same = (text) => text.trim().toLowerCase() === String(value).toLowerCase();
    const option = options.find((entry) => same(entry.value)) ?? options.find((entry) => same(entry.text));
    field.value = must(
      option,
      `choice "${value}" among ${options.map((entry) => entry.text).join(", ")}`,
    ).value;
  } else field.value = value;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

export const labelOf = (control) =>
  (control.localName === "button" && control.textContent.replace(/\s+/g, " ").trim()) ||
  control.getAttribute("aria-label") ||
  control.title ||
  control.name ||
  "";

/** Runs `look` with every fold under `root` open. */
export function unfolded(root, look) {
  const closed = [...root.querySelectorAll("details:not([open])")];
  for (const fold of closed) fold.open = true;
  const seen = look();
  for (const fold of closed) fold.open = false;
  return seen;
}

export const controlsIn = (root) =>
  unfolded(root, () =>
    [...root.querySelectorAll("button, select, input")].filter((one) => one.checkVisibility()),
  );

/** The displayed control with this label, or else the first whose label starts with it, or names it after a colon. */
export function controlNamed(root, label) {
  const controls = controlsIn(root);
  const found =
    controls.find((control) => labelOf(control) === label) ??
    controls.find((control) => labelOf(control).startsWith(label)) ??
    controls.find((control) => labelOf(control).endsWith(`: ${label}`));
  return must(found, `"${label}" among [${controls.map(labelOf).join(", ")}]`);
}

/** The actor of a token, or a world actor. */
export function actorOf(uuid) {
  const found = fromUuidSync(uuid);
  return found.documentName === "Actor" ? found : found.actor;
}

export const placeable = (uuid) => must(fromUuidSync(uuid)?.object, `token ${uuid}`);

export const messageElement = (id) =>
  must(document.querySelector(`.chat-log > [data-message-id="${id}"]`), `message ${id}`);
