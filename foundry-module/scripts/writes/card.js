/** Chat cards, made once under an id that the server chose, and then updated in place. */

import { MODULE_ID, STORED_VERSION } from "../constants.js";
import { flagsOf } from "../foundry/documents.js";
import { t } from "../report.js";

/** @param {Protocol.CardWrite} write */
function whisperOf({ user, audience }) {
  if (user) return [user];
  return audience === "gm" ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id) : [];
}

/** @param {Protocol.CardWrite} write */
export async function writeCard(write) {
  const { id, card: messageId, html, gm_html = null, actions = [], user = null } = write;
  /** @type {Sunder.Card} */
  const card = { version: STORED_VERSION, write: id, gm_html, actions, user };
  const data = { content: html, whisper: whisperOf(write), flags: { [MODULE_ID]: { card } } };
  // A player who has taken the id could go on editing the message.
  const squatter = game.messages.get(messageId);
  if (squatter && !squatter.author?.isGM) await squatter.delete();
  const message = game.messages.get(messageId);
  if (message) await message.update(data);
  else await ChatMessage.create({ ...data, _id: messageId, speaker: { alias: t("name") } }, { keepId: true });
  if (flagsOf(game.messages.get(messageId)).card?.write !== id) throw new Error(t("write.refusedCard"));
}

/** @param {Protocol.UncardWrite} write */
export async function deleteCard({ card }) {
  await game.messages.get(card)?.delete();
  if (game.messages.get(card)) throw new Error(t("write.refusedCard"));
}
