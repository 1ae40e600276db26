"""Reads a prepared 1.0 actor into typed rows, and notes what its migration or importer has lost."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from sunder_bridge.sheets.game_aid.actor import read_rows
from sunder_bridge.sheets.game_aid.lists import ListWalker
from sunder_bridge.sheets.game_aid.looting import EQUIPMENT
from sunder_bridge.sheets.game_aid_1.fields import CREATED, GEAR_IMPORTER, TRAIT_IMPORTER
from sunder_bridge.sheets.game_aid_1.views import as_lists
from sunder_bridge.sheets.parse.figures import KILOGRAM, plain
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.sheets.rows import ActorRows, EquipmentRow, Loss

_IN_KILOGRAMS = re.compile(r"[\d., ]+(?:kg|кг)\.?")


class Origin(NamedTuple):
    """How a sheet came to be in this layout."""

    imported: str
    """Differs after each import, and is empty if there has been none."""
    importer: str
    """Which of 1.0's own importers made it, if one did."""
    imported_items: frozenset[str]
    """The ids of the pieces of equipment that it made."""


def origin_of(live: Mapping[str, Any]) -> Origin:
    """Tells where a sheet came from. 1.0 keeps no date of import, but each import makes its Items anew."""
    walker = ListWalker(live)
    gear = [entry for path in EQUIPMENT for entry in walker.entries(path) if entry.text(GEAR_IMPORTER)]
    importers = [entry.text(TRAIT_IMPORTER) for entry in walker.entries("system.ads")]
    importer = next(filter(None, (*importers, *(entry.text(GEAR_IMPORTER) for entry in gear))), "")
    # The oldest, since a piece that was dragged from another sheet is newer than the import.
    made = min((entry.text(CREATED) for entry in gear), default="")
    migrated = text(value_at(live, "system.additionalresources.importname"))
    imported = f"{importer} {made}".strip() if importer else migrated
    return Origin(imported, importer, frozenset(entry.text("itemid") for entry in gear))


def read_actor(live: Mapping[str, Any]) -> ActorRows:
    """Reads an actor as Foundry holds it in play. Raises SheetError if it is beyond the limits."""
    origin = origin_of(live)
    # Basic Lift is now always in pounds, so only the character's own weight hints at a metric sheet.
    is_metric = bool(
        origin.imported and _IN_KILOGRAMS.fullmatch(plain(value_at(live, "system.profile.weight")))
    )
    rows = read_rows(as_lists(live, origin.imported), KILOGRAM if is_metric else Fraction(1))

    def marked(row: EquipmentRow) -> EquipmentRow:
        lost: dict[Loss, bool] = {"modifiers": row.link in origin.imported_items, "unit": is_metric}
        return replace(row, lost=tuple(loss for loss, holds in lost.items() if holds))

    # Only the GCS importer reads a DR such as `4/2`. The migration leaves 0 in its place.
    of_locations: tuple[Loss, ...] = () if origin.importer == "GCS" else ("split_dr",)
    of_traits: tuple[Loss, ...] = ("modifiers",) if origin.importer else ()
    return replace(
        rows,
        equipment=tuple(map(marked, rows.equipment)),
        traits=tuple(replace(row, lost=of_traits) for row in rows.traits),
        locations=tuple(replace(row, lost=of_locations) for row in rows.locations),
    )
