/** Finds `/sunder` commands in the chat box, and in Game Aid's macros and links. */

import { chatLines, withoutEntities } from "../foundry/versions.js";
import { guarded, t } from "../report.js";
import { COMMAND, runCommand } from "./run.js";
import { claimToken, guardMessages } from "./token-guard.js";

/** Game Aid's macros put several commands on one line: `/sunder beat \\ /r [M:Axe]`. */
const CHAINED = /\\\\\s*!?\//;

let gameAidRelays = false;

/** @param {string[]} lines */
async function runInTurn(lines) {
  for (const line of lines) await runCommand(line);
}

/**
 * @param {string} input
 * @returns {boolean} Whether it was ours.
 */
function claim(input) {
  if (claimToken(input)) return true;
  const lines = chatLines(input);
  const ours = lines.filter((line) => COMMAND.test(line));
  if (!ours.length || (!gameAidRelays && ours[0] !== lines[0])) return false;
  if (gameAidRelays && (ours.length < lines.length || lines.some((line) => CHAINED.test(line)))) return false;
  void guarded(runInTurn)(ours);
  return true;
}

/** Must be registered ahead of Game Aid's listener, which would hand us the text with its markup half removed. */
export function listenToChat() {
  Hooks.on("chatMessage", (_log, input) => !guarded(claim)(input));
  guardMessages();
}

/** Lets a command stand among Game Aid's own, which then wait for it. */
export function joinGameAidChat() {
  GURPS.ChatProcessors.registerProcessor({
    matches: (line) => COMMAND.test(line.trim()),
    usagematches: () => false,
    help: () => t("command.help"),
    isGMOnly: () => false,
    process: async (line) => {
      await guarded(runCommand)(withoutEntities(line));
      return true;
    },
  });
  gameAidRelays = true;
}
