"""Which parts of an actor are read, and cutting an actor down to them."""

from collections.abc import Mapping
from typing import Any

from sunder_bridge.sheets.game_aid.picking import cut_down
from sunder_bridge.sheets.game_aid_018.exports import as_live

_ATTACK = ("name", "mode", "damage", "st", "level", "import", "itemid", "fromItem")
_EQUIPMENT = ("name", "originalName", "uuid", "itemid", "count", "weight", "equipped", "notes", "pageref")
_EQUIPMENT_TOO = ("save", "cost", "techlevel", "legalityclass")

FIELDS: dict[str, tuple[str, ...] | None] = {
    "name": None,
    **{
        f"system.attributes.{name}.{key}": None
        for name in ("ST", "DX", "IQ", "HT")
        for key in ("value", "import")
    },
    "system.lastImport": None,
    "system.HP.max": None,
    "system.FP.max": None,
    "system.traits.hand": None,
    "system.traits.gender": None,
    "system.traits.techlevel": None,
    "system.additionalresources.bodyplan": None,
    "system.basicspeed.value": None,
    "system.thrust": None,
    "system.swing": None,
    "system.defenses": None,
    "system.liftingmoving.basiclift": None,
    **{f"system.{key}": None for key in ("parry", "block", "equippedparry", "equippedblock")},
    "system.encumbrance": ("dodge", "current"),
    "system.ads": ("name", "level", "notes", "pageref", "points"),
    "system.skills": ("name", "level", "import", "pageref"),
    "system.spells": ("name",),
    "system.notes": ("notes",),
    "system.melee": (*_ATTACK, "reach", "parry", "block", "weight", "cost", "notes"),
    "system.ranged": (*_ATTACK, "notes", "acc", "range", "rof", "shots", "bulk", "rcl"),
    "system.equipment.carried": (*_EQUIPMENT, *_EQUIPMENT_TOO),
    "system.equipment.other": (*_EQUIPMENT, *_EQUIPMENT_TOO),
    "system.hitlocations": ("where", "dr", "import", "split", "equipment", "roll", "penalty"),
    # A getter, which fills each blank roll from the body plan. An export has none.
    "hitLocationsWithDR": ("where", "rollText"),
    "system.conditionalmods": ("modifier", "situation"),
}
"""A dotted path under the prepared actor: None to copy it whole, or the keys to keep in each row of a list.

Nothing here changes in a fight, so the picked text can be a cache key.
"""


def pick(actor: Mapping[str, Any]) -> dict[str, Any]:
    """Cuts an actor down to what the module would send once Foundry had loaded it."""
    return cut_down(as_live(actor), FIELDS)
