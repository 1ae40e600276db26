"""An attack as 1.0 stores it, an action of an Item, and as its legacy view shows it."""

import re
from collections.abc import Mapping
from typing import Any

from sunder_bridge.sheets.game_aid_1.fields import CAN_PARRY, MIGRATED, MODELS
from sunder_bridge.sheets.parse.figures import is_blank, plain, whole
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_rules.book.weapon_skills import defense_from

LISTS = {"meleeAttack": "system.melee", "rangedAttack": "system.ranged"}
"""The list that shows each type of action."""
_OF_A_MISSILE = {
    "acc": "acc",
    "range": "range",
    "rof": "rateOfFire",
    "shots": "shots",
    "bulk": "bulk",
    "rcl": "recoil",
}
_PENALTY_FOR_EACH_PARRY = -4


def action_from(row: Mapping[str, Any], *, ranged: bool) -> dict[str, Any]:
    """Lays a row out as an action. A missile's figures stay text, which Game Aid parses as it stores it."""
    level = whole(row.get("level")) or 0
    action = {key: text(row.get(key)) for key in ("name", "mode", "st", "notes")} | {
        "type": "rangedAttack" if ranged else "meleeAttack",
        "damage": [text(row.get("damage"))],
        "importedLevel": level,
        "otf": "",
        "itemModifiers": "",
        "modifierTags": [],
    }
    if ranged:
        figures = {stored: text(row.get(shown)) for shown, stored in _OF_A_MISSILE.items()}
        return action | {key: figure for key, figure in figures.items() if not is_blank(figure)}
    parry, block = whole(row.get("parry")), whole(row.get("block"))
    marks = "" if parry is None else plain(row.get("parry"))
    return action | {
        "reach": _stored_reach(plain(row.get("reach"))),
        "parry": {
            "canParry": parry is not None,
            "fencing": "f" in marks,
            "unbalanced": "u" in marks,
            "modifier": 0 if parry is None else parry - defense_from(level),
        },
        "block": {"canBlock": bool(block), "modifier": block - defense_from(level) if block else 0},
        "baseParryPenalty": _PENALTY_FOR_EACH_PARRY,
    }


def _stored_reach(written: str) -> dict[str, Any]:
    yards = [int(figure) for figure in re.findall(r"\d{1,4}", written) if int(figure)]
    return {
        "closeCombat": "c" in written and "spec" not in written,
        "min": min(yards, default=0),
        "max": max(yards, default=0),
        "changeRequiresReady": "*" in written,
    }


def attack_view(action_id: str, action: Mapping[str, Any], item_id: str, item_name: str) -> dict[str, Any]:
    """Shows an action as a row. Its level is the imported one, which only Game Aid can work out anew."""
    model, level = MODELS[LISTS[action["type"]]], whole(action.get("importedLevel")) or 0
    row = {key: action.get(key) for key in ("mode", "st", "notes")} | {
        "name": action.get("name") or item_name,
        "level": level,
        "import": level,
        f"{model}.id": action_id,
        f"{model}.item.id": item_id,
        f"{model}.damage": action.get("damage"),
        f"{model}.{MIGRATED}": value_at(action, MIGRATED),
    }
    if action["type"] == "rangedAttack":
        return row | {shown: _shown_figures(action.get(stored)) for shown, stored in _OF_A_MISSILE.items()}
    parry, block = (
        defense_from(level) + (whole(value_at(action, f"{defense}.modifier")) or 0)
        for defense in ("parry", "block")
    )
    can_parry = bool(value_at(action, "parry.canParry"))
    marks = (
        mark for mark, key in (("F", "fencing"), ("U", "unbalanced")) if value_at(action, f"parry.{key}")
    )
    return row | {
        "reach": _shown_reach(action.get("reach")),
        "parry": f"{parry}{''.join(marks)}" if can_parry else "No",
        "block": str(block) if value_at(action, "block.canBlock") else "No",
        CAN_PARRY: can_parry,
    }


def _shown_figures(stored: object) -> str:
    """Shows one of a missile's statistics, such as its range, by the figures in it that are not 0."""
    if not isinstance(stored, Mapping):
        return text(stored)
    modes = [one for one in stored.values() if isinstance(one, Mapping)] or [stored]
    figures = (text(one) for mode in modes for one in mode.values() if one)
    return "/".join(filter(None, figures)) or ("Jet" if stored.get("jet") else "")


def _shown_reach(reach: object) -> str:
    yards = sorted({figure for key in ("min", "max") if (figure := whole(value_at(reach, key)))})
    parts = ("C" if value_at(reach, "closeCombat") else "", "-".join(map(str, yards)))
    return ",".join(filter(None, parts)) + ("*" if value_at(reach, "changeRequiresReady") else "")
