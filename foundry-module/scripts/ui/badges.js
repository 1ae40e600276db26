/** Shows the badges that the server left in an actor's flags, beside each item on its sheet. */

import { runCommand } from "../commands/run.js";
import { tokenOf } from "../foundry/documents.js";
import { layout } from "../game-aid/layout.js";
import { badgeAnchors, placeBadge, visibleBadges } from "../game-aid/sheets.js";
import { guarded, notify, t } from "../report.js";
import { onUse } from "./controls.js";
import { element, rootOf } from "./element.js";

/** A player can write their own flags while no GM is there to see, so a badge runs only what they could. */
const BADGE_COMMANDS = /^(pickup|recover|hand|gear|status)\b/;

/**
 * @param {Protocol.Badge} badge
 * @param {() => TokenDocument.Implementation | undefined} findToken
 */
function draw({ text, title, tone, command }, findToken) {
  const attributes = { class: "sunder-badge", "data-tone": tone, title };
  if (!command || !BADGE_COMMANDS.test(command)) return element("span", attributes, text);
  const button = element("button", { ...attributes, type: "button" }, text);
  onUse(button, "click", () => {
    const token = findToken();
    return token ? runCommand(command, token.uuid) : notify("warn", t("selectToken"));
  });
  return button;
}

/**
 * @param {{actor: Actor.Implementation}} sheet
 * @param {HTMLElement | JQuery} html
 */
function drawBadges({ actor }, html) {
  const root = rootOf(html);
  for (const old of root.querySelectorAll(".sunder-badge")) old.remove();
  for (const badge of visibleBadges(actor)) {
    for (const anchor of badgeAnchors(root, actor, badge))
      placeBadge(
        anchor,
        draw(badge, () => tokenOf(actor)),
      );
  }
}

export function badgeSheets() {
  const hook = /** @type {"renderActorSheet"} */ (layout().sheetHook);
  Hooks.on(hook, (sheet, html) => void guarded(drawBadges)(sheet, html));
}
