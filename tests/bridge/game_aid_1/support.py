"""Actors in the layout of Game Aid 1.0, and what its migration and importer do to one of 0.18."""

from itertools import count

from sunder_bridge import fighters
from sunder_bridge.sheets import format_for, read_sheet
from sunder_bridge.sheets.game_aid_1.actions import action_from
from tests.bridge.table.game import Game

ONE = format_for("1.0.0-alpha")
_SERIALS = count()


def _new_id():
    return f"made{next(_SERIALS):012}"


def _items(kind, rows, container=None, **more):
    """Like the migration, it never looks under `collapsed`."""
    for row in (rows or {}).values():
        system = {key: value for key, value in row.items() if key not in ("name", "contains", "collapsed")}
        system |= {"importid": row.get("uuid", ""), "importFrom": "", "containedBy": container, "actions": {}}
        system |= {"importedLevel": row["import"]} if kind == "skill" else more
        item = {"_id": _new_id(), "name": row["name"], "type": kind, "system": system}
        yield item
        yield from _items(kind, row.get("contains"), item["_id"], **more)


def _actions(system):
    for kind in ("melee", "ranged"):
        for row in system.get(kind, {}).values():
            action = action_from(row | {"level": row["import"]}, ranged=kind == "ranged")
            yield _new_id(), action | {"flags": {"isMigratedItem": True}}


def _location(row):
    dr = row["import"] if str(row["import"]).isdecimal() else 0
    figures = {"importedDR": int(dr), "rollText": row.get("roll", ""), "split": row.get("split", {})}
    return {"where": row["where"], "penalty": int(row.get("penalty", 0))} | figures


def _pool(old):
    return {"max": old["max"], "damage": old["max"] - old["value"]}


def migrated(actor, file=""):
    """Every attack goes to one hidden Item, and every Item gets a new id. It was imported from `file`."""
    old = actor["system"]
    equipment, loads = old.get("equipment", {}), list(old.get("encumbrance", {}).values())
    holder = {
        "_id": _new_id(),
        "name": "Holder",
        "type": "feature",
        "system": {"actions": dict(_actions(old))},
    }
    system = {
        "holderItemId": holder["_id"],
        "attributes": {
            key: {"value": 10, "importedValue": one["import"]} for key, one in old["attributes"].items()
        },
        **{key: _pool(old[key]) for key in ("HP", "FP") if key in old},
        **{key: old[key] for key in ("thrust", "swing", "basicspeed", "conditions") if key in old},
        "dodge": {"value": loads[0]["dodge"] if loads else 0},
        "profile": old.get("traits", {}),
        "additionalresources": {
            "importname": file,
            "tracker": {},
            "currentEncumbrance": next((at for at, load in enumerate(loads) if load["current"]), 0),
        },
        "hitlocationsV2": {_new_id(): _location(row) for row in old.get("hitlocations", {}).values()},
        "allNotes": {_new_id(): {"markdown": row["notes"]} for row in old.get("notes", {}).values()},
    }
    items = [
        *_items("feature", old.get("ads")),
        *_items("skill", old.get("skills")),
        *_items("equipment", equipment.get("carried"), _carried=True),
        *_items("equipment", equipment.get("other"), _carried=False),
        holder,
    ]
    return {"name": actor["name"], "type": "character", "system": system, "items": items}


def imported(name, importer="GCS", made=1):
    """A built-in fighter as 1.0's importer would make him at that time, with no modifiers in his notes."""
    actor = fighters.load(name, ONE)
    for item in actor["items"][:-1]:
        item["system"] |= {"importFrom": importer, "notes": ""}
        item["_stats"] = {"createdTime": made}
    return actor


def item_named(actor, name, kind="equipment"):
    return next(item for item in actor["items"] if (item["name"], item["type"]) == (name, kind))


def add_trait(actor, name, **system):
    usual = {"importid": _new_id(), "importFrom": actor["items"][0]["system"]["importFrom"]}
    actor["items"].insert(0, {"_id": _new_id(), "name": name, "type": "feature", "system": usual | system})
    return actor


def location(actor, where):
    return next(one for one in actor["system"]["hitlocationsV2"].values() if one["where"] == where)


def attacks(token, name):
    """The mode, level, damage and Parry of each of his attacks of that name."""
    modes = (mode for item in read_sheet(token.actor.data).items for mode in item.modes)
    return [(one.name, one.level, one.written_damage, one.parry) for one in modes if one.row_name == name]


def pieces(token):
    return [item["name"] for item in token.actor.data["items"] if item["type"] == "equipment"]


def replace_actor(token, data):
    token.actor.data, token.actor.sheet = data, None


def update_game_aid(game, file="", *, keeps_hp=False):
    """Migrates the world. Flags stay, and an unlinked token has its actor's HP again."""
    world = game.world
    world.sheet_format = ONE
    for token in () if keeps_hp else world.tokens.values():
        if token.actor is not token.base and token.actor.sheet_format != ONE:
            token.actor.data["system"]["HP"] = dict(token.base.data["system"]["HP"])
    for actor in (*world.actors.values(), *(token.actor for token in world.tokens.values())):
        if actor.sheet_format != ONE:
            actor.data, actor.sheet, actor.sheet_format = migrated(actor.data, file), None, ONE
    game.rebuild()


class NewerGame(Game):
    """A table that has only ever had Game Aid 1.0."""

    def __init__(self, **settings):
        super().__init__(sheet_format=ONE, **settings)

    def add_with(self, source, *traits, **more):
        actor = fighters.load(source, ONE)
        for name in traits:
            add_trait(actor, name)
        return self.add(actor, **more)


def offer(game, item, giver):
    """Gives the command of the button that adds one of his items to the knight's sheet."""
    game.say(f"give {item} to knight", giver)
    return game.players.click(game.card().actions[0])
