"""Which parts of a 1.0 actor are read. A dotted key of a row reaches the Item or action behind its view."""

IMPORT_ID = "equipmentV2.system.importid"
FIRST_NAME = "equipmentV2.system.originalName"
CREATED = "equipmentV2._stats.createdTime"
GEAR_IMPORTER = "equipmentV2.system.importFrom"
TRAIT_IMPORTER = "traitV2.system.importFrom"
TRAIT_ID = "traitV2.system.importid"
CAN_PARRY = "meleeV2.parry.canParry"
MIGRATED = "flags.isMigratedItem"
MODELS = {"system.melee": "meleeV2", "system.ranged": "rangedV2"}
"""The key under which a row of each list of attacks holds its action."""

_ATTACK = ("name", "mode", "st", "level", "import", "notes")
_EQUIPMENT = (
    *("name", "itemid", "count", "weight", "cost", "equipped", "notes", "pageref"),
    *("techlevel", "legalityclass", IMPORT_ID, FIRST_NAME, CREATED, GEAR_IMPORTER),
)


def _of_action(model: str) -> tuple[str, ...]:
    return tuple(f"{model}.{key}" for key in ("id", "item.id", "damage", MIGRATED))


FIELDS: dict[str, tuple[str, ...] | None] = {
    "name": None,
    **{f"system.attributes.{name}.value": None for name in ("ST", "DX", "IQ", "HT")},
    **{f"system.profile.{key}": None for key in ("hand", "gender", "techlevel", "weight")},
    "system.holderItemId": None,
    "system.additionalresources.importname": None,
    "system.HP.max": None,
    "system.FP.max": None,
    "system.bodyplan": None,
    "system.basicspeed.value": None,
    "system.thrust": None,
    "system.swing": None,
    # Its `encumbrance` halves Dodge for one who reels, and so changes in a fight.
    "system.dodge.value": None,
    "system.encumbrance": ("current",),
    "system.ads": ("name", "level", "notes", "pageref", "points", "disabled", TRAIT_IMPORTER, TRAIT_ID),
    "system.skills": ("name", "level", "import", "pageref"),
    "system.spells": ("name",),
    "system.notes": ("notes",),
    "system.melee": (*_ATTACK, *_of_action("meleeV2"), "reach", "parry", "block", CAN_PARRY),
    "system.ranged": (*_ATTACK, *_of_action("rangedV2"), "acc", "range", "rof", "shots", "bulk", "rcl"),
    "system.equipment.carried": _EQUIPMENT,
    "system.equipment.other": _EQUIPMENT,
    "system.hitlocations": ("where", "dr", "import", "split", "roll", "penalty"),
    "system.conditionalmods": ("modifier", "situation"),
}
"""Nothing here changes in a fight, so the picked text can be a cache key."""
