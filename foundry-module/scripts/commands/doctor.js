/** `/sunder doctor`: checks, in the user's own Foundry, each thing that Sunder takes for granted. */

import { CATALOG } from "../catalog.js";
import { MODULE_ID } from "../constants.js";
import { addsModifiers, gameAidIsKnown, mayApplyDamage, seams } from "../game-aid/seams.js";
import { libWrapperIsActive, wrappers } from "../game-aid/wrapping.js";
import { ledger } from "../ledger.js";
import { link } from "../link/link.js";
import { reasonOf, t } from "../report.js";
import { storedByNewerRelease, tableSettings } from "../settings.js";
import { element } from "../ui/element.js";

/** @typedef {[verdict: "good" | "note" | "fault", text: string]} Finding */

/** @returns {Finding[]} */
function linkFindings() {
  if (!game.user.isGM)
    return [game.users.activeGM ? ["good", t("doctor.player")] : ["fault", t("doctor.noGm")]];
  if (link.state !== "linked") return [[link.state === "standby" ? "note" : "fault", link.reason]];
  const module = game.modules.get(MODULE_ID).version;
  const versions = { server: link.server ?? "?", module, protocol: CATALOG.protocol };
  return [
    ["good", link.reason],
    link.server === module
      ? ["good", t("doctor.sameVersion", versions)]
      : ["note", t("doctor.otherVersion", versions)],
    ["good", t("doctor.ledger", { ruling: ledger().ruling, waiting: link.outbox.entries.length })],
  ];
}

/** @returns {Finding[]} */
function foundryFindings() {
  const known = [13, 14].includes(game.release.generation);
  const { paused, preview } = tableSettings();
  return [
    [
      known ? "good" : "fault",
      t(known ? "doctor.foundry" : "doctor.unknownFoundry", { version: game.version }),
    ],
    ...when(storedByNewerRelease(), ["fault", t("link.newerWorld")]),
    ...when(!game.modules.get(MODULE_ID).socket, ["fault", t("doctor.noSocket")]),
    ...when(game.user.isGM && !canvas?.ready, ["note", t("doctor.noCanvas")]),
    ...when(paused, ["note", t("doctor.paused")]),
    ...when(preview, ["note", t("doctor.preview")]),
  ];
}

/** @returns {Finding[]} */
function gameAidFindings() {
  const { version } = game.system;
  if (!gameAidIsKnown()) return [["fault", t("link.unknownSystem", { version })]];
  const missing = seams().filter(({ found }) => !found);
  const playersApply = game.users.some((user) => !user.isGM && mayApplyDamage(user));
  const statuses = CONFIG.statusEffects.some(({ id }) => id === "sunder-broken");
  return [
    ["good", t("doctor.gameAid", { version })],
    ...missing.map(({ name }) => /** @type {Finding} */ (["fault", t("doctor.missingSeam", { name })])),
    ...when(!missing.length, ["good", t("doctor.seams", { count: seams().length })]),
    ...wrapperFindings(),
    addsModifiers() ? ["good", t("doctor.autoAdd")] : ["note", t("doctor.noAutoAdd")],
    ["good", t(playersApply ? "doctor.playersApply" : "doctor.gmApplies")],
    ...when(!statuses, ["fault", t("doctor.noStatuses")]),
  ];
}

/** @returns {Finding[]} */
function wrapperFindings() {
  const failed = wrappers().filter(({ means }) => means === "none");
  const count = wrappers().filter(({ means }) => means === "libWrapper").length;
  return [
    ...failed.map(({ name }) => /** @type {Finding} */ (["fault", t("doctor.unwrapped", { name })])),
    ...when(libWrapperIsActive(), ["good", t("doctor.libWrapper", { count, total: wrappers().length })]),
  ];
}

/** @type {(condition: boolean, finding: Finding) => Finding[]} */
const when = (condition, finding) => (condition ? [finding] : []);

/**
 * A check that can't even be made is a finding too.
 * @param {() => Finding[]} check
 * @returns {Finding[]}
 */
function attempt(check) {
  try {
    return check();
  } catch (error) {
    return [["fault", t("doctor.checkFailed", { reason: reasonOf(error) })]];
  }
}

export async function postDoctor() {
  const findings = [linkFindings, foundryFindings, gameAidFindings].flatMap(attempt);
  const faults = findings.filter(([verdict]) => verdict === "fault").length;
  const checked = gameAidIsKnown() ? seams() : [];
  const card = element(
    "div",
    { class: "sunder-doctor" },
    element(
      "p",
      { class: "sunder-result" },
      faults ? t("doctor.faults", { count: faults }) : t("doctor.healthy"),
    ),
    element("ul", {}, ...findings.map(([verdict, text]) => element("li", { "data-verdict": verdict }, text))),
    element(
      "details",
      { class: "sunder-working", hidden: !checked.length },
      element("summary", {}, t("doctor.seamList")),
      element(
        "ul",
        {},
        ...checked.map(({ name, found }) =>
          element("li", { "data-verdict": found ? "good" : "fault" }, name),
        ),
      ),
    ),
  );
  // Game Aid would make a roll link of anything in square brackets, such as an IPv6 address.
  const content = card.outerHTML.replace(/[[\]]/g, (bracket) => `<span>&#${bracket.charCodeAt(0)};</span>`);
  await ChatMessage.create({ content, whisper: [game.user.id], speaker: { alias: t("name") } });
}
