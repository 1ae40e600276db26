/** Lets every browser know whether a command would reach the server, which only the writer's can see. */

import { emit, listen } from "../foundry/module-socket.js";
import { notify, t } from "../report.js";
import { inPlay, tableSettings } from "../settings.js";
import { sleep } from "../waiting.js";
import { link } from "./link.js";
import { writingUser } from "./writer.js";

/** By then a paired GM who is here has taken over. */
const TAKEOVER_MS = 3000;

let up = true;

/** @returns {Sunder.Halt | undefined} Why Sunder can't act on a button just now. */
export function whyHalted() {
  if (tableSettings().paused) return "paused";
  if (!game.users.activeGM) return "noGm";
  return up ? undefined : "down";
}

/** Whether another tab has the link, as far as this one has heard. */
export function linkedElsewhere() {
  return up && !link.writing && Boolean(writingUser());
}

/** @returns {boolean | undefined} Nothing if this browser can't tell. */
function seenHere() {
  const knows = game.user.isGM && !["standby", "connecting"].includes(link.state);
  return knows ? link.state === "linked" : undefined;
}

/** A GM who has never paired would not know what the light means. */
async function warnIfNonePaired() {
  await sleep(TAKEOVER_MS);
  if (link.state === "unpaired" && !up && inPlay())
    notify("warn", t("link.nonePaired", { reason: link.reason }));
}

/** @param {() => void} changed */
export async function followReach(changed) {
  /** @param {boolean} news */
  const learn = (news) => {
    if (up === news) return;
    up = news;
    if (!up && game.user.isGM) void warnIfNonePaired();
    link.outbox.bell.ring();
    changed();
  };
  const announce = () => {
    const seen = seenHere();
    if (seen === undefined) return;
    emit({ type: "reach", up: seen });
    learn(seen);
  };
  listen((packet, sender) => {
    if (packet.type === "reach?") announce();
    else if (packet.type !== "reach" || !sender.isGM) return;
    // Another GM or tab may have no link, though this one has.
    else if (seenHere() && !packet.up) announce();
    else learn(packet.up === true);
  });
  emit({ type: "reach?" });
  await link.follow(seenHere, announce);
}
