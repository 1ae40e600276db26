/** Foundry's channel between browsers. Anyone can send anything on it; only the sender's id is vouched for. */

import { MODULE_ID } from "../constants.js";
import { guarded } from "../report.js";

const CHANNEL = `module.${MODULE_ID}`;

let tab = "";

/** Tells this tab from the same user's others. */
export function thisTab() {
  return (tab ||= foundry.utils.randomID());
}

/** @param {Sunder.Packet} packet Reaches every browser but this one. */
export function emit(packet) {
  game.socket.emit(CHANNEL, packet);
}

/** @param {(packet: Sunder.Packet, sender: User.Implementation) => unknown} handle */
export function listen(handle) {
  game.socket.on(CHANNEL, (/** @type {Sunder.Packet} */ packet, /** @type {string} */ senderId) => {
    const sender = game.users.get(senderId);
    if (sender && packet && typeof packet === "object") guarded(handle)(packet, sender);
  });
}
