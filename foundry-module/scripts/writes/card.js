/** Chat cards, made once under an id that the server chose, and then updated in place. */

import { keepForms } from "../cards/forms.js";
import { toStore } from "../cards/stored.js";
import { MODULE_ID } from "../constants.js";
import { flagsOf } from "../foundry/documents.js";
import { t } from "../report.js";

/** @param {Protocol.CardWrite} write */
function whisperOf({ user, audience }) {
  if (user) return [user];
  return audience === "gm" ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id) : [];
}

/**
 * @param {Sunder.CardWrite} write
 * @param {Sunder.Send} send
 */
export async function writeCard(write, send) {
  const { id, card: messageId } = write;
  if (write.if_there && !game.messages.get(messageId)) return;
  // A player who has taken the id could go on editing the message.
  const squatter = game.messages.get(messageId);
  if (squatter && !squatter.author?.isGM) await send(async () => void (await squatter.delete()));
  const isWritten = () => flagsOf(game.messages.get(messageId)).card?.write === id;
  const used = await send(async (options) => {
    const message = game.messages.get(messageId);
    const stored = flagsOf(message).card;
    const { content, card, forms } = toStore(write, stored);
    if (write.doubtful || stored?.doubtful) card.doubtful = Boolean(write.doubtful);
    const data = { content, whisper: whisperOf(write), flags: { [MODULE_ID]: { card } } };
    const source = { ...data, _id: messageId, speaker: { alias: t("name") } };
    if (!message) await ChatMessage.create(source, { ...options, keepId: true });
    else if (!isWritten()) await message.update(data, options);
    return forms;
  });
  if (!isWritten()) throw new Error(t("write.refusedCard"));
  // The full check's card is one user's, and must leave nothing in the world.
  if (!write.user) keepForms(used);
}

/**
 * @param {Protocol.UncardWrite} write
 * @param {Sunder.Send} send
 */
export async function deleteCard({ card }, send) {
  await send(async (options) => game.messages.get(card)?.delete(options));
  if (game.messages.get(card)) throw new Error(t("write.refusedCard"));
}
