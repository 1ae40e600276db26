"""What players and Game Aid do to equipment."""

from itertools import count

from sunder_bridge.demo.players import GM
from sunder_bridge.protocol.events import EditedEvent, HandedEvent

_SERIALS = count()


def listed(token, name="carried"):
    system = token.actor.data["system"]
    return system["equipment"]["carried"] if name == "carried" else system[name]


def rows(token, item, name="carried"):
    return [row for row in listed(token, name).values() if row["name"] == item]


def delete(token, item, lists=("carried", "melee", "ranged"), nth=None):
    """Gives the rows that were taken out, by list."""
    taken = {}
    for name in lists:
        keys = [key for key, row in listed(token, name).items() if row["name"] == item]
        taken[name] = [listed(token, name).pop(key) for key in (keys if nth is None else [keys[nth]])]
    token.actor.sheet = None
    return taken


def put_in(token, taken, **values):
    """Adds such rows, the equipment with a new id, which it gives."""
    uuid = f"new{next(_SERIALS)}"
    for name, added in taken.items():
        for row in added:
            changed = {"uuid": uuid, **values} if name == "carried" else {}
            listed(token, name)[f"9{next(_SERIALS):04}"] = row | changed
    token.actor.sheet = None
    return uuid


def copies(token, item):
    return {name: rows(token, item, name) for name in ("carried", "melee", "ranged")}


def reimport(token, *, new_ids=False):
    token.actor.data["system"]["lastImport"] = f"Jan 2 2026 20:00:{next(_SERIALS)}"
    for row in listed(token).values() if new_ids else ():
        row["uuid"] = row["uuid"] if row.get("save") else f"new{next(_SERIALS)}"
    token.actor.sheet = None


def edited(game, token):
    game.play(EditedEvent(type="edited", id=f"edit{next(_SERIALS)}", after=0, author=GM, token=token.uuid))


def drag(game, item, giver, taker, how_many=1, *, attacks=True):
    """Moves rows as Game Aid does, and tells the table. It leaves `attacks` that no Foundry Item has."""
    row, stacks = rows(giver, item)[0], rows(taker, item)
    if stacks:
        stacks[0]["count"] += how_many
    into = (
        stacks[0]["uuid"]
        if stacks
        else put_in(taker, copies(giver, item) if attacks else {"carried": [row]}, count=how_many, save=True)
    )
    row["count"] -= how_many
    if not row["count"]:
        delete(giver, item, ["carried"], nth=0)
    if attacks and not rows(giver, item):
        delete(giver, item)
    giver.actor.sheet = taker.actor.sheet = None
    moved = {"name": item, "item": row["uuid"], "into": into, "count": how_many}
    how = {"giver": giver.uuid, "taker": taker.uuid, "kept": bool(row["count"]), "merged": bool(stacks)}
    game.play(HandedEvent(type="handed", id=f"drag{next(_SERIALS)}", after=0, author=GM, **moved, **how))
