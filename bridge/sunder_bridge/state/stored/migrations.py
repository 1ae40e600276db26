"""Brings a record that an earlier release stored up to the present format, one version at a time."""

from collections.abc import Callable, Mapping
from typing import Any

Fields = dict[str, Any]


def _with_keys_beside(value: Any, added: Mapping[str, Fields]) -> Any:
    """Gives every object, at any depth, that has one of these keys the further keys that it lacks."""
    if isinstance(value, list):
        return [_with_keys_beside(one, added) for one in value]
    if not isinstance(value, dict):
        return value
    # A message's figures may have any name, and hold no record.
    fields = {
        key: inner if key == "figures" else _with_keys_beside(inner, added) for key, inner in value.items()
    }
    for beside in added.keys() & fields.keys():
        fields = added[beside] | fields
    return fields


# Version 1's earliest records lack three keys, which it read as false.
_LATE_KEYS = {"moved": {"walked_on": False}, "aim_size": {"just_failed": False}, "what": {"over": False}}


def _from_1(fields: Fields) -> Fields:
    """Version 2 gives manual rulings tasks and rolls. Old words stay where it would hold messages."""
    migrated: Fields = _with_keys_beside(fields, _LATE_KEYS)
    if migrated.get("type") == "edit":
        no_rolls: Fields = {"dice": {}, "attempts": {}, "set_by_gm": [], "waiting": []}
        migrated |= {"preset": "standard", "switches": {}, "tasks": [], "rolls": no_rolls}
    return migrated


def _with(value: Any, **added: Any) -> Any:
    """Adds keys to an object, or to each in a list. What is neither is left for its form to judge."""
    if isinstance(value, list):
        return [_with(one, **added) for one in value]
    return value | added if isinstance(value, dict) else value


_UNPLACED_LOSS: Fields = {"made": 0, "found": None, "healed": 0}


def _from_2(fields: Fields) -> Fields:
    """Version 3 keeps what pairing goes by: runs, questions, feints, Luck and turns; and the whole wound."""
    within_any: dict[str, Fields] = {
        "waits_for": {"deferred": False},
        "procedure": {"turn": "", "set_aside": None},
        "by": {"to": None, **_UNPLACED_LOSS},
        "amount": _UNPLACED_LOSS,
    }
    migrated: Fields = _with_keys_beside(fields, within_any)
    defense: Fields = {"message": "", "against": 0, "run": 0, "double": False, "blind": False}
    damage: Fields = {
        "blind": False,
        "label": None,
        "formula": "",
        "place": "",
        "totals": [],
        "rolled_for": [],
        "tracker": None,
        "follow_ups": [],
    }
    within: dict[str, Fields] = {
        "attack": {
            "damage_type": None,
            "damage_dice": None,
            "one_of_several": False,
            "place": "",
            "follow_up_types": [],
        },
        "defense": defense,
        "defenses": defense,
        "blow": damage,
        "spares": damage,
        "rolls": {"own": {}, "displaced": {}},
    }
    for key in within.keys() & fields.keys():
        migrated[key] = _with(migrated[key], **within[key])
    if "type" in fields:
        migrated |= {"overtaken": [], "seen": fields.get("changed", 0)}
    elif "writes" in fields:
        migrated["overtaken"] = []
    if fields.get("type") == "bout":
        migrated |= {"damage_coming": False, "needs_apply": False}
        migrated["undefended"] = bool(fields.get("basis")) and fields["basis"][1].get("helpless", False)
        migrated |= {
            "run": 0,
            "own": {},
            "displaced": {},
            "feint": None,
            "feint_penalty": 0,
            "luck": {},
            "changes": [],
        }
        migrated |= {"defense_rolls": [], "damage_rolls": []}
        # Version 2 does not say why a ruling is hidden, so neither name is given away.
        tokens = (fields.get(side) for side in ("attacker", "defender") if fields.get("secret"))
        migrated |= {"rolled_blind": False, "unseen": list(filter(None, tokens)), "told": []}
        migrated["item_names"] = [{}, {}]
        migrated["damage_due"] = any(name == "damage" for name, _ in fields.get("waiting", ()))
        migrated |= {
            "random_by_default": False,
            "adjustments": {},
            "health": [None, None],
            "gear_only": False,
            "deaths": {},
        }
    elif fields.get("type") == "edit":
        migrated["blind"] = False
        migrated |= {"deaths": {}, "costs": []}
    elif fields.get("type") == "stray":
        migrated |= {"run": 0, "targets": [], "readings": []}
    elif "next_number" in fields:
        migrated |= {"key": fields.get("turn", ""), "run": 0, "last_roll_at": None, "ended": []}
        migrated |= {"order": [], "told_of_conditional_injury": False, "repair_cards": [], "gear_cards": []}
    elif "aim_size" in fields:
        migrated |= {"declared": None, "luck_returns": None, "questions": []}
    return migrated


def _from_3(fields: Fields) -> Fields:
    """Version 4 remembers what the GM has been told about an update of Game Aid."""
    return fields | {"told": []} if "next_number" in fields else fields


def _from_4(fields: Fields) -> Fields:
    """Version 5 has one more reason to hold an exchange, which an earlier server could not read."""
    return fields


_MIGRATIONS: tuple[Callable[[Fields], Fields], ...] = (_from_1, _from_2, _from_3, _from_4)
"""Each takes a record to the next version. A change of format adds one, and raises the journal's version."""
RECORDS_VERSION = len(_MIGRATIONS) + 1


def migrated(stored: Fields) -> Fields:
    """Gives a record's fields in the present format. Raises ValueError if its version is not known."""
    fields = dict(stored)
    version = fields.pop("version", 1)
    if version not in range(1, RECORDS_VERSION + 1):
        raise ValueError(f"A record is of format {version}, and this Sunder reads up to {RECORDS_VERSION}.")
    for migration in _MIGRATIONS[version - 1 :]:
        fields = migration(fields)
    return fields
