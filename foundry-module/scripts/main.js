/** Starts each part of the module at the right moment. One that fails is reported, and the rest still start. */

import { offerCheckup, removeLeftovers } from "./checkup/start.js";
import { joinGameAidChat, listenToChat } from "./commands/chat.js";
import { runCommand } from "./commands/run.js";
import { awaitFirstLink } from "./commands/welcome.js";
import { MODULE_ID } from "./constants.js";
import { guardFlags, resumeGuard } from "./foundry/flag-guard.js";
import { interceptDamage } from "./game-aid/damage-drops.js";
import { followVictims } from "./game-aid/edits.js";
import { followEquipment } from "./game-aid/equipment.js";
import { watchIntents } from "./game-aid/intents.js";
import { gameAidIsKnown } from "./game-aid/layout.js";
import { feedModifiers } from "./game-aid/modifiers.js";
import { seams } from "./game-aid/seams.js";
import { stampRolls } from "./game-aid/stamps.js";
import { listenForGameAid, whenGameAidIsReady } from "./game-aid/start-up.js";
import { wrappers } from "./game-aid/wrapping.js";
import { noteOwnLanguage } from "./language.js";
import { link } from "./link/link.js";
import { offerRelief } from "./link/relief.js";
import { ask, idle, relayRequests } from "./link/requests.js";
import { feedLink, onLedgerChange, onWriterChange } from "./link/triggers.js";
import { drawPrompts, promptUnderMessages, showPrompts } from "./prompts/draw.js";
import { guarded, notify, t } from "./report.js";
import { registerSettings } from "./settings.js";
import { badgeSheets } from "./ui/badges.js";
import { drawCards } from "./ui/cards.js";
import { swallowSecondClicks } from "./ui/controls.js";
import { refreshIndicator, showIndicator } from "./ui/indicator.js";
import { PairingForm } from "./ui/pairing-form.js";
import { offerPickups } from "./ui/pickups.js";
import { registerStatuses } from "./ui/statuses.js";
import { TableForm } from "./ui/table-form.js";
import { addTokenMenu } from "./ui/token-hud.js";
import { WelcomeForm } from "./ui/welcome-form.js";

/** @param {(() => unknown)[]} parts */
function start(...parts) {
  for (const part of parts) guarded(part)();
}

function registerMenus() {
  const menus = { settings: TableForm, pairing: PairingForm, welcome: WelcomeForm };
  for (const [key, type] of Object.entries(menus)) {
    const [name, label, hint] = ["name", "label", "hint"].map((part) => `SUNDER.menus.${key}.${part}`);
    game.settings.registerMenu(MODULE_ID, key, {
      name,
      label,
      hint,
      icon: type.DEFAULT_OPTIONS.window.icon,
      type,
      restricted: true,
    });
  }
}

/** What macros and other modules may rely on. */
function publishApi() {
  game.modules.get(MODULE_ID).api = Object.freeze({
    command: (/** @type {string} */ text) => runCommand(String(text)),
    idle,
    status: () => ({ state: link.state, reason: link.reason, waiting: link.outbox.entries.length }),
  });
}

function warnOfMissingSeams() {
  const unwrapped = wrappers().some(({ means }) => means === "none");
  if (unwrapped || seams().some(({ found }) => !found)) notify("warn", t("missingSeams"));
}

listenToChat();

Hooks.once("init", () => {
  registerSettings({
    pairing: () => link.restart(),
    ledger: () => start(onLedgerChange, drawPrompts),
    writer: () => game.ready && start(onWriterChange, resumeGuard),
    table: () => start(refreshIndicator, drawPrompts),
  });
  start(listenForGameAid, registerMenus, publishApi, drawCards, offerCheckup, swallowSecondClicks);
});

Hooks.once("setup", () => {
  if (gameAidIsKnown()) start(registerStatuses, badgeSheets, addTokenMenu, promptUnderMessages);
});

/** All that can write to the world, or take one of its tokens for gone. */
function keepTheWorld() {
  if (gameAidIsKnown()) {
    start(relayRequests, offerPickups, followEquipment, followVictims);
    if (game.user.isGM)
      start(
        () => guardFlags(() => link.isKeeper()),
        feedLink,
        offerRelief,
        removeLeftovers,
        warnOfMissingSeams,
      );
  }
  start(() => link.run());
  if (gameAidIsKnown()) start(showPrompts);
}

Hooks.once("ready", () => {
  if (gameAidIsKnown())
    start(watchIntents, stampRolls, feedModifiers, () => interceptDamage(ask), joinGameAidChat);
  start(noteOwnLanguage);
  whenGameAidIsReady(keepTheWorld);
  if (game.user.isGM) start(showIndicator, awaitFirstLink);
});
