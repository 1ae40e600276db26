/** A menu on the token's HUD with everything that its owner can declare. */

import { list } from "../bounds.js";
import { CATALOG } from "../catalog.js";
import { runCommand } from "../commands/run.js";
import { flagsOf } from "../foundry/documents.js";
import { guarded, t } from "../report.js";
import { onUse } from "./controls.js";
import { element } from "./element.js";

/**
 * @param {HTMLElement} menu
 * @param {TokenDocument.Implementation} token
 */
function markDeclared(menu, token) {
  const declared = list(flagsOf(token.actor).declared);
  for (const button of menu.querySelectorAll("button")) {
    button.ariaPressed = String(declared.includes(button.dataset.command));
  }
}

/**
 * @param {string} command
 * @param {() => Promise<void>} run
 */
function menuButton(command, run) {
  const key = `hud.commands.${command.replace(" ", "_")}`;
  const button = element(
    "button",
    { type: "button", "data-command": command, title: t(`${key}.hint`) },
    t(`${key}.name`),
  );
  onUse(button, "click", run);
  return button;
}

/** @type {{menu: HTMLElement, token: TokenDocument.Implementation} | undefined} */
let shown;

/**
 * @param {TokenDocument.Implementation} token
 * @param {HTMLElement} html
 */
function addMenu(token, html) {
  // A ruling draws the HUD again, and the menu should stay as the user left it.
  const wasOpen = shown?.token === token && !shown.menu.hidden;
  for (const old of html.querySelectorAll(".sunder-hud, .sunder-hud-toggle")) old.remove();
  if (!token.actor?.isOwner) return;
  const groups = Object.entries(CATALOG.menu).flatMap(([group, commands]) => [
    element("span", { class: "sunder-hud-heading" }, t(`hud.groups.${group}`)),
    element(
      "div",
      {},
      ...commands.map((command) => menuButton(command, () => runCommand(command, token.uuid))),
    ),
  ]);
  const menu = element("div", { class: "sunder-hud", hidden: !wasOpen }, ...groups);
  const label = { title: t("hud.title"), "aria-label": t("hud.title"), "aria-expanded": String(wasOpen) };
  const icon = element("span", { class: "sunder-emblem" });
  const toggle = element(
    "button",
    { type: "button", class: "control-icon sunder-hud-toggle", ...label },
    icon,
  );
  onUse(toggle, "click", () => {
    menu.hidden = !menu.hidden;
    toggle.ariaExpanded = String(!menu.hidden);
  });
  markDeclared(menu, token);
  (html.querySelector(".col.left") ?? html).append(toggle, menu);
  shown = { menu, token };
}

export function addTokenMenu() {
  Hooks.on("renderTokenHUD", (hud, html) => void guarded(addMenu)(hud.document, html));
  const refresh = guarded(() => shown && markDeclared(shown.menu, shown.token));
  Hooks.on("updateActor", () => void refresh());
}
