/** The small list, above the list of players, of all that waits for this user. */

import { showMessage } from "../foundry/chat-log.js";
import { whyHalted } from "../link/reach.js";
import { guarded, t } from "../report.js";
import { onUse } from "../ui/controls.js";
import { drawnFrom, element, placeChildren } from "../ui/element.js";
import { buttonsFor } from "./buttons.js";
import { shownPrompts } from "./shown.js";

const heading = element("summary");
const halted = element("p", { class: "sunder-halt" });
const rows = element("ol");
const list = element(
  "details",
  { id: "sunder-waiting", class: "theme-dark", open: true, hidden: true },
  heading,
  halted,
  rows,
);

/**
 * Questions, then what this user must do, then what players must, and last what holds nothing up.
 * @param {Sunder.ShownPrompt} prompt
 */
function rank({ kind, players }) {
  if (kind === "question") return 0;
  if (kind === "declared") return 3;
  return players.length ? 2 : 1;
}

/** @param {Sunder.ShownPrompt} prompt */
function rowFor(prompt) {
  const { id, kind, text, message, card, players } = prompt;
  const words = element(message || card ? "a" : "span", { class: "sunder-prompt-text" }, text);
  if (message || card) {
    Object.assign(words, { tabIndex: 0, role: "link", title: t("prompts.show") });
    onUse(words, "click", () => showMessage(message, card));
    words.onkeydown = ({ key }) => {
      if (key === "Enter") words.click();
    };
  }
  const names = players.map(({ name, active }) => (active ? name : t("prompts.away", { name })));
  if (names.length) words.append(" ", element("small", {}, names.join(", ")));
  const classes = names.length ? "sunder-prompt sunder-theirs" : "sunder-prompt";
  return element("li", { class: classes, "data-kind": kind, "data-id": id }, words, ...buttonsFor(prompt));
}

/**
 * The list grows upward. So that nothing moves under the pointer, new rows go on top until it leaves, and
 * those from its own row down keep their room when they are done.
 * @param {Element[]} wanted
 */
function heldStill(wanted) {
  const old = [...rows.children];
  const pointed = old.findIndex((row) => row.matches(":hover"));
  if (pointed < 0) return wanted;
  /** @type {(among: Element[], row: Element) => Element | undefined} */
  const twin = (among, row) =>
    among.find((other) => other.getAttribute("data-id") === row.getAttribute("data-id"));
  const kept = old.flatMap((row, place) => {
    const now = twin(wanted, row);
    row.classList.toggle("sunder-done", !now);
    return now ?? (place >= pointed ? row : []);
  });
  return [...wanted.filter((row) => !twin(old, row)), ...kept];
}

export function drawList() {
  const prompts = shownPrompts(({ kind }) => kind !== "offer").sort((a, b) => rank(a) - rank(b));
  const known = [...rows.children].map((row) => row.getAttribute("data-id"));
  if (prompts.some(({ id }) => !known.includes(id))) list.open = true;
  placeChildren(rows, heldStill(prompts.map((prompt) => drawnFrom(rows, prompt, rowFor))));
  const halt = whyHalted();
  heading.textContent = t("prompts.waiting", { count: prompts.length });
  halted.textContent = halt ? t(`prompts.halt.${halt}`) : "";
  halted.hidden = !halt;
  list.hidden = !rows.children.length;
}

function attach() {
  (document.getElementById("players") ?? document.body).prepend(list);
}

export function showList() {
  rows.addEventListener("pointerleave", () => void guarded(drawList)());
  Hooks.on("renderPlayers", attach);
  attach();
}
