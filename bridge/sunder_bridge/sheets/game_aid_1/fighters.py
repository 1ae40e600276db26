"""Lays a fighter's short description out as a Game Aid 1.0 actor, with each attack on its own Item."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sunder_bridge.sheets.game_aid.documents import actor_document, lasting_id
from sunder_bridge.sheets.game_aid.locations import HUMANOID
from sunder_bridge.sheets.game_aid_1.actions import action_from

Row = dict[str, Any]

_HOLDER = "Personal Actions & Modifiers"


def as_export(fighter: Mapping[str, Any]) -> Row:
    """Lays out a fighter's description as Foundry's Export Data would save the actor."""
    name, iq, speed = fighter["name"], fighter["iq"], fighter["speed"]
    scores = {key.upper(): fighter[key] for key in ("st", "dx", "iq", "ht")}
    ground = {"_id": lasting_id(name, "ground"), "mode": "GURPS.moveModeGround", "basic": int(speed)}
    items = _items(fighter)
    system = {
        "holderItemId": items[-1]["_id"],
        "attributes": {
            key: {"importedValue": score, "value": score, "points": 0}
            for key, score in (scores | {"WILL": iq, "PER": iq, "QN": 0}).items()
        },
        **{
            pool: {"damage": 0, "min": 0, "max": points, "points": 0}
            for pool, points in (("HP", fighter["hp"]), ("FP", fighter["ht"]), ("QP", 0))
        },
        "dodge": {"value": fighter["dodge"]},
        "basicspeed": {"value": speed, "points": 0},
        "basicmove": {"value": int(speed), "points": 0},
        "thrust": fighter["thrust"],
        "swing": fighter["swing"],
        **dict.fromkeys(("frightcheck", "hearing", "tastesmell", "vision", "touch"), iq),
        "profile": {"title": fighter["title"], "sizemod": fighter.get("size", 0), "techlevel": "3"},
        "additionalresources": {
            "tracker": {},
            "importname": "",
            "currentEncumbrance": fighter["encumbrance"],
        },
        "conditions": {"usermods": [], "actions": {"maxActions": 1, "maxBlocks": 1}},
        "bodyplan": "humanoid",
        "hitlocationsV2": _by_id(_location(fighter, *location) for location in HUMANOID),
        "moveV2": _by_id([ground]),
        "_currentMoveModeId": ground["_id"],
        "allNotes": {},
    }
    return actor_document(name, system, items, "1.0.0-alpha")


def _by_id(entries: Iterable[Row]) -> Row:
    return {entry["_id"]: entry for entry in entries}


def _items(fighter: Mapping[str, Any]) -> list[Row]:
    """The holder comes last, and has the attacks that belong to no equipment."""
    owner = fighter["name"]
    traits = (trait.partition(": ") for trait in fighter["traits"])
    gear = list(_equipment(owner, fighter["equipment"], None))
    holder = _item(owner, "feature", _HOLDER, importid="")
    for kind in ("melee", "ranged"):
        for place, attack in enumerate(fighter.get(kind, ())):
            item = next((one for one in gear if one["name"] == attack["name"]), holder)
            action = {"_id": lasting_id(owner, f"{kind}{place}")} | action_from(
                attack, ranged=kind == "ranged"
            )
            # An action with no name of its own goes by its Item's.
            item["system"]["actions"] |= _by_id([action if item is holder else action | {"name": ""}])
    items = [
        *(_item(owner, "feature", name, notes=notes, points=0, level=None) for name, _, notes in traits),
        *(
            _item(owner, "skill", name, importedLevel=level, otf="")
            for name, level in fighter["skills"].items()
        ),
        *gear,
        holder,
    ]
    return [item | {"sort": place} for place, item in enumerate(items)]


def _item(owner: str, kind: str, name: str, **system: Any) -> Row:
    blanks = dict.fromkeys(("notes", "pageref", "bonuses", "itemModifiers", "importFrom"), "")
    usual = {"importid": lasting_id(owner, name), "originalName": name, "containedBy": None, "open": True}
    return {
        "_id": lasting_id(owner, f"{kind}/{name}"),
        "name": name,
        "type": kind,
        "img": "icons/svg/item-bag.svg",
        "system": blanks | usual | {"actions": {}} | system,
        "flags": {},
    }


def _equipment(owner: str, pieces: Iterable[Row], container: str | None) -> Iterator[Row]:
    for piece in pieces:
        figures = {"count": 1, "cost": 0} | {key: piece[key] for key in piece.keys() - {"name", "contains"}}
        state = {"equipped": True, "_carried": True, "containedBy": container}
        item = _item(owner, "equipment", piece["name"], **dict(sorted(figures.items())), **state)
        yield item
        yield from _equipment(owner, piece.get("contains", ()), item["_id"])


def _location(fighter: Mapping[str, Any], where: str, penalty: int, roll: str) -> Row:
    part = where.split()[-1].lower()
    dr, crushing = fighter["dr"].get(part, 0), fighter.get("dr_crushing", {}).get(part)
    return {
        "_id": lasting_id(fighter["name"], where),
        "where": where,
        "importedDR": dr,
        "_dr": dr,
        **dict.fromkeys(("drCap", "drItem", "drMod"), 0),
        "penalty": penalty,
        "rollText": roll,
        "split": {"cr": crushing} if crushing else {},
    }
