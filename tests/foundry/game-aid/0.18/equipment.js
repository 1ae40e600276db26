// Equipment dragged between sheets. As in the real one, only a row with an Item can go, a row of the same name
// takes it into its stack, and a list is deleted before it is written anew.

const { DialogV2 } = foundry.applications.api;
const { deepClone, getProperty, randomID } = foundry.utils;
const CARRIED = "system.equipment.carried";

const rowsOf = (actor, path) => Object.values(getProperty(actor._source, path) ?? {});

async function rewrite(actor, path, rows) {
  const [, parent, key] = path.match(/(.*)\.(.*)/);
  await actor.update(
    game.release.generation < 14
      ? { [`${parent}.-=${key}`]: null }
      : { [path]: new foundry.data.operators.ForcedDeletion() },
  );
  const keyed = rows.map((row, place) => [String(place).padStart(5, "0"), row]);
  await actor.update({ [path]: Object.fromEntries(keyed) }, { diff: false });
}

async function receive(actor, item, count) {
  const [key, stack] =
    Object.entries(actor.system.equipment.carried).find(([, { name }]) => name === item.name) ?? [];
  if (stack) return actor.update({ [`${CARRIED}.${key}.count`]: stack.count + count });
  const eqt = { ...item.system.eqt, count, uuid: randomID(), save: true };
  const [{ id: itemid }] = await actor.createEmbeddedDocuments("Item", [
    { ...item, system: { ...item.system, eqt } },
  ]);
  await rewrite(actor, CARRIED, [...rowsOf(actor, CARRIED), { ...eqt, itemid }]);
  const attacks = Object.values(item.system.melee ?? {}).map((row) => ({ ...row, itemid }));
  return rewrite(actor, "system.melee", [...rowsOf(actor, "system.melee"), ...attacks]);
}

async function giveUp(actor, key, count) {
  const { itemid, count: had } = getProperty(actor, key);
  if (count < had) return actor.update({ [`${key}.count`]: had - count });
  await actor.items.get(itemid).delete();
  for (const path of ["system.melee", CARRIED]) {
    const kept = rowsOf(actor, path).filter((row) => ![row.itemid, row.fromItem].includes(itemid));
    await rewrite(actor, path, kept);
  }
  return undefined;
}

export function dragData(actor, key) {
  const { itemid } = getProperty(actor, key);
  const itemData = actor.items.get(itemid)?.toObject();
  return { type: "equipment", actorid: actor.id, isLinked: !actor.isToken, key, itemid, itemData };
}

export async function dropEquipment(taker, { actorid, isLinked, key, itemid, itemData }) {
  if (actorid === taker.id) return false;
  if (!itemid || !isLinked) return void ui.notifications.warn("That equipment cannot be dragged");
  const giver = game.actors.get(actorid);
  const had = getProperty(giver, key).count;
  const content = `<input type="number" id="qty" value="${had}">`;
  const ok = { callback: (_event, button) => button.form.elements.qty.valueAsNumber };
  const count = had === 1 ? 1 : Math.min(had, await DialogV2.prompt({ content, ok }));
  if (taker.isOwner && giver.isOwner) {
    await receive(taker, deepClone(itemData), count);
    return void (await giveUp(giver, key, count));
  }
  const owner = game.users.find((user) => !user.isGM && taker.testUserPermission(user, "OWNER"));
  if (!owner) return void ui.notifications.warn("You do not have permission");
  const gift = { from: game.user.id, to: owner.id, actorid, taker: taker.id, key, itemData, count };
  return game.socket.emit("system.gurps", { ...gift, type: "dragEquipment1" });
}

/** The giver's browser is told to go on before the taker's has finished. */
export async function hearOfGift(gift) {
  if (gift.type === "dragEquipment1" && gift.to === game.user.id) {
    if (!(await DialogV2.confirm({ content: "Do you accept?" }))) return;
    receive(game.actors.get(gift.taker), gift.itemData, gift.count);
    game.socket.emit("system.gurps", { ...gift, type: "dragEquipment2" });
  } else if (gift.type === "dragEquipment2" && gift.from === game.user.id) {
    await giveUp(game.actors.get(gift.actorid), gift.key, gift.count);
  }
}

export function dropOnToken(_canvas, data) {
  if (data.type !== "equipment") return true;
  const token = canvas.tokens.placeables.find(({ center }) => center.x === data.x && center.y === data.y);
  token.actor.handleEquipmentDrop(data);
  return false;
}
