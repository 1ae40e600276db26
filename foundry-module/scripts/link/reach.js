/** Lets every browser know whether a command would reach the server, which only the writer's can see. */

import { emit, listen } from "../foundry/module-socket.js";
import { tableSettings } from "../settings.js";
import { link } from "./link.js";

let up = true;

/** @returns {Sunder.Halt | undefined} Why Sunder can't act on a button just now. */
export function whyHalted() {
  if (tableSettings().paused) return "paused";
  if (!game.users.activeGM) return "noGm";
  return up ? undefined : "down";
}

/** @returns {boolean | undefined} Nothing if this browser can't tell. */
function seenHere() {
  const knows = game.user.isActiveGM && !["standby", "connecting"].includes(link.state);
  return knows ? link.state === "linked" : undefined;
}

/** @param {() => void} changed */
export async function followReach(changed) {
  /** @param {boolean} news */
  const learn = (news) => {
    if (up === news) return;
    up = news;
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
    // Another tab of the same GM may have no link, though this one has.
    else if (seenHere() && !packet.up) announce();
    else learn(packet.up === true);
  });
  emit({ type: "reach?" });
  for (let last; ; await link.changed()) {
    if (last !== seenHere()) announce();
    last = seenHere();
  }
}
