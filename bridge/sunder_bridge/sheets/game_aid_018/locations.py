"""Reads an actor's hit locations into typed rows."""

from collections.abc import Mapping
from typing import Any

from sunder_bridge.sheets.game_aid_018.lists import Entry, in_order
from sunder_bridge.sheets.parse.figures import Resistance, in_quotes, positive, resistance
from sunder_bridge.sheets.parse.locations import read_rolls
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.sheets.rows import LocationRow
from sunder_rules import DAMAGE_TYPES, DamageType

# where, to-hit penalty, roll
HUMANOID = (
    ("Eye", -9, "-"),
    ("Skull", -7, "3-4"),
    ("Face", -5, "5"),
    ("Right Leg", -2, "6-7"),
    ("Right Arm", -2, "8"),
    ("Torso", 0, "9-10"),
    ("Groin", -3, "11"),
    ("Left Arm", -2, "12"),
    ("Left Leg", -2, "13-14"),
    ("Hand", -4, "15"),
    ("Foot", -4, "16"),
    ("Neck", -5, "17-18"),
    ("Vitals", -3, "-"),
)


def read_locations(actor: Mapping[str, Any], entries: list[Entry]) -> tuple[LocationRow, ...]:
    """Reads the rows of `system.hitlocations`. A blank roll comes from the body plan, where that is known."""
    planned = _planned_rolls(actor)
    return tuple(_location(entry, planned) for entry in entries)


def _planned_rolls(actor: Mapping[str, Any]) -> dict[str, str]:
    if rows := [row for _, row in in_order(actor.get("hitLocationsWithDR"))]:
        return {text(value_at(row, "where")): text(value_at(row, "rollText")) for row in rows}
    plan = text(value_at(actor, "system.additionalresources.bodyplan"))
    return {where: roll for where, _, roll in HUMANOID} if plan in ("", "humanoid") else {}


def _location(entry: Entry, planned: Mapping[str, str]) -> LocationRow:
    written = entry.data.get("dr") or entry.data.get("import") or 0
    dr, imported = resistance(written), resistance(entry.data.get("import"))
    return LocationRow(
        key=entry.key,
        where=entry.text("where"),
        dr=dr,
        written_dr=in_quotes(written),
        split=_split(entry, imported, dr),
        armor=entry.text("equipment"),
        bonus=dr.dr - imported.dr if dr and imported else 0,
        rolls=read_rolls(entry.text("roll") or planned.get(entry.text("where"))),
    )


def _split(entry: Entry, imported: Resistance | None, total: Resistance | None) -> dict[DamageType, int]:
    """Works out how far the location's DR against each type is from its usual DR."""
    split = entry.data.get("split")
    if not isinstance(split, Mapping):
        return {}
    # The split was worked out on import, before any bonus.
    usual = next((each.dr for each in (imported, total) if each and each.dr), 0)
    return {kind: figure - usual for kind in DAMAGE_TYPES if (figure := positive(split.get(kind)))}
