// An Item dropped on a sheet. It is copied with its `importid`, never joins a stack, and leaves before it arrives.

const { mergeObject, randomID } = foundry.utils;

function howMany({ system: { count } }) {
  if (count === 1) return 1;
  const callback = (_event, { form }) => form.elements.quantity.valueAsNumber;
  return foundry.applications.api.DialogV2.wait({
    content: `<input type="number" name="quantity" min="1" max="${count}" value="1">`,
    buttons: [{ action: "confirm", label: "OK", callback }],
  });
}

function copies(item, system) {
  const copy = mergeObject(item.toObject(), { _id: randomID(), system });
  const inside = { containedBy: copy._id, _carried: system._carried };
  return [copy, ...item.contents.flatMap((child) => copies(child, inside))];
}

/** One who does not own the giver takes a copy, and leaves him his own. */
export async function dropItem(actor, item, carried) {
  const count = actor.isOwner && (await howMany(item));
  if (!count) return null;
  const [giver, left] = [item.actor, item.system.count - count];
  const place = { containedBy: null, _carried: carried };
  if (giver === actor && !left) return item.update({ system: place });
  const made = copies(item, { ...place, count });
  made[0].sort = Math.max(...actor.items.map(({ sort }) => sort)) + 1;
  const going = [item, ...item.allContents].map(({ id }) => id);
  if (item.isOwner && !left) await giver.deleteEmbeddedDocuments("Item", going);
  await actor.createEmbeddedDocuments("Item", made, { keepId: true });
  if (item.isOwner && left) await item.update({ "system.count": left });
  return item;
}
