"""Reads an actor's hit locations into typed rows."""

from collections.abc import Mapping
from typing import Any

from sunder_bridge.sheets.game_aid.lists import Entry, in_order
from sunder_bridge.sheets.parse.dr_text import location_dr
from sunder_bridge.sheets.parse.figures import in_quotes, is_blank, plain, whole
from sunder_bridge.sheets.parse.locations import read_rolls
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.sheets.rows import LocationRow
from sunder_rules import DAMAGE_TYPES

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
_NOT_A_DR = ("n/a", "var", "var.")
"""Blank in other fields. Here they may stand for any DR, where a dash or `none` says that there is none."""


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
    figures = (entry.data.get("dr"), entry.data.get("import"))
    written = figures[0] or figures[1] or next((each for each in figures if not is_blank(each)), None)
    dr = location_dr(written)
    imported = dr if text(figures[1]) == text(written) else location_dr(figures[1])
    # The split was worked out on import, before any bonus.
    usual = next((each.dr for each in (imported, dr) if each and each.dr), 0)
    split = entry.data.get("split")
    changes = {
        kind: max(0, figure) - usual
        for kind, value in (split.items() if isinstance(split, Mapping) else ())
        if (figure := whole(value)) is not None
    }
    # The importer files every type that it does not know under this one key.
    unnamed = changes.get("undefined")
    return LocationRow(
        key=entry.key,
        where=entry.text("where"),
        dr=dr,
        written_dr=repr(written) if plain(written) in _NOT_A_DR else in_quotes(written),
        split={kind: changes[kind] for kind in DAMAGE_TYPES if kind in changes},
        armor=entry.text("equipment"),
        bonus=dr.dr - imported.dr if dr and imported else 0,
        rolls=read_rolls(entry.text("roll") or planned.get(entry.text("where"))),
        penalty=whole(entry.data.get("penalty")),
        unnamed_split=(dr.dr if dr else 0) + unnamed if unnamed else None,
    )
