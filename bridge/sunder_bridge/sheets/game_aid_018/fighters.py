"""Lays a fighter's short description out as a Game Aid 0.18 actor."""

from collections.abc import Iterable, Mapping
from typing import Any

from sunder_bridge.sheets.game_aid.documents import actor_document, lasting_id
from sunder_bridge.sheets.game_aid.locations import HUMANOID

Row = dict[str, Any]

_LOADS = (1, 2, 3, 6, 10)
_LIFTS = {
    "basiclift": 1,
    "onehandedlift": 2,
    "twohandedlift": 8,
    "shove": 12,
    "carryonback": 15,
    "runningshove": 24,
    "shiftslightly": 50,
}


def as_export(fighter: Mapping[str, Any]) -> Row:
    """Lays out a fighter's description as Foundry's Export Data would save the actor."""
    name, iq, speed = fighter["name"], fighter["iq"], fighter["speed"]
    scores = {key.upper(): fighter[key] for key in ("st", "dx", "iq", "ht")} | {
        "WILL": iq,
        "PER": iq,
        "QN": 0,
    }
    lift = round(fighter["st"] ** 2 / 5)
    encumbrance = [_encumbrance(fighter, level, lift) for level in range(len(_LOADS))]
    current = encumbrance[fighter["encumbrance"]]
    system = {
        "attributes": {
            key: {"import": score, "value": score, "points": 0, "dtype": "Number"}
            for key, score in scores.items()
        },
        "HP": _pool(fighter["hp"]),
        "FP": _pool(fighter["ht"]),
        "QP": _pool(0),
        "dodge": {"value": 0, "enc_level": 0},
        "parry": 0,
        "basicspeed": {"value": str(speed), "points": 0},
        "basicmove": {"value": str(int(speed)), "points": 0},
        "currentmove": current["move"],
        "currentdodge": current["dodge"],
        "thrust": fighter["thrust"],
        "swing": fighter["swing"],
        **dict.fromkeys(("frightcheck", "hearing", "tastesmell", "vision", "touch"), iq),
        "traits": {"title": fighter["title"], "sizemod": f"{fighter.get('size', 0):+}", "techlevel": "3"},
        "encumbrance": _listed(encumbrance),
        "liftingmoving": {key: f"{lift * times} lb" for key, times in _LIFTS.items()},
        "ads": _listed(_trait(name, trait) for trait in fighter["traits"]),
        "skills": _listed(_skill(name, skill, level) for skill, level in fighter["skills"].items()),
        "melee": _listed(_melee(attack) for attack in fighter["melee"]),
        "ranged": _listed(_ranged(attack) for attack in fighter.get("ranged", ())),
        "equipment": {
            "carried": _listed(_item(name, item, "") for item in fighter["equipment"]),
            "other": {},
        },
        "hitlocations": _listed(_location(fighter, *location) for location in HUMANOID),
        **{key: {} for key in ("spells", "languages", "money", "notes", "reactions", "conditionalmods")},
        "additionalresources": {"bodyplan": "humanoid", "tracker": {}},
        "conditions": {"usermods": [], "actions": {"maxActions": 1, "maxBlocks": 1}},
    }
    return actor_document(name, system, [], "0.18.22")


def _listed(rows: Iterable[Row]) -> Row:
    return {f"{index:05}": row for index, row in enumerate(rows)}


def _pool(points: int) -> Row:
    return {"value": points, "min": 0, "max": points, "points": 0}


def _encumbrance(fighter: Mapping[str, Any], level: int, lift: int) -> Row:
    return {
        "key": f"enc{level}",
        "level": level,
        "dodge": fighter["dodge"] - level,
        "weight": f"{lift * _LOADS[level]} lb",
        "move": max(1, int(fighter["speed"]) * (5 - level) // 5),
        "current": level == fighter["encumbrance"],
    }


def _row(name: str, uuid: str = "") -> Row:
    blanks = dict.fromkeys(("notes", "pageref", "parentuuid", "itemModifiers", "modifierTags"), "")
    return {"name": name, "originalName": name, "uuid": uuid, "contains": {}, **blanks}


def _trait(owner: str, trait: str) -> Row:
    name, _, notes = trait.partition(": ")
    return _row(name, lasting_id(owner, name)) | {"notes": notes, "points": 0, "itemid": ""}


def _skill(owner: str, name: str, level: int) -> Row:
    figures = {
        "import": level,
        "level": level,
        "points": 0,
        "type": "SKILL",
        "relativelevel": "",
        "itemid": "",
    }
    return _row(name, lasting_id(owner, name)) | figures


def _attack(attack: Row, blanks: Iterable[str]) -> Row:
    defaults = {"import": str(attack["level"]), "consumeAction": True, "extraAttacks": 0}
    return _row(attack["name"]) | dict.fromkeys(("mode", "st", *blanks), "") | defaults | attack


def _melee(attack: Row) -> Row:
    return _attack(attack, ("weight", "reach", "parry", "block")) | {"baseParryPenalty": -4}


def _ranged(attack: Row) -> Row:
    return _attack(attack, ("acc", "range", "rof", "shots", "bulk", "rcl"))


def _item(owner: str, item: Row, parent: str) -> Row:
    uuid, count, cost = lasting_id(owner, item["name"]), item.get("count", 1), item.get("cost", 0)
    inside = [_item(owner, child, uuid) for child in item.get("contains", ())]
    return _row(item["name"], uuid) | {
        "notes": item.get("notes", ""),
        "parentuuid": parent,
        "count": count,
        "weight": item["weight"],
        "weightsum": item["weight"] * count + sum(child["weightsum"] for child in inside),
        "cost": cost,
        "costsum": cost * count + sum(child["costsum"] for child in inside),
        **dict.fromkeys(("uses", "maxuses"), 0),
        "equipped": True,
        "carried": True,
        "itemid": "",
        "contains": _listed(inside),
        "collapsed": {},
    }


def _location(fighter: Mapping[str, Any], where: str, penalty: int, roll: str) -> Row:
    part = where.split()[-1].lower()
    dr = fighter["dr"].get(part, 0)
    row = {"where": where, "import": dr, "dr": dr, "drCap": dr, "drItem": 0, "drMod": 0, "equipment": ""}
    crushing = fighter.get("dr_crushing", {}).get(part)
    return row | {"penalty": str(penalty), "roll": roll} | ({"split": {"cr": crushing}} if crushing else {})
