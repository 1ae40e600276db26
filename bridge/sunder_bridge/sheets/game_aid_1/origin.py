"""Tells how a sheet came into the layout of 1.0: by one of its importers, by its migration, or by hand."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from sunder_bridge.sheets.game_aid.lists import ListWalker
from sunder_bridge.sheets.game_aid.looting import EQUIPMENT
from sunder_bridge.sheets.game_aid_1.fields import (
    CREATED,
    GEAR_IMPORTER,
    IMPORT_ID,
    MIGRATED,
    MODELS,
    TRAIT_ID,
    TRAIT_IMPORTER,
)
from sunder_bridge.sheets.parse.figures import is_blank
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at

# GCS 5 has shorter ids, by whose first letter the importer tells a melee attack.
_ID_BEFORE_GCS_5 = re.compile(r"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}")


class Origin(NamedTuple):
    """Where a sheet and its rows came from."""

    imported: str
    """Differs after each import, and is empty before the first. A migrated sheet has its file's name."""
    importer: str
    """Which of 1.0's own importers made it, if one did: `GCS` or `GCA`."""
    is_old_file: bool
    """It read a file that is older than GCS 5."""
    imported_items: frozenset[str]
    """The ids of the Items of equipment that it made."""
    migrated_rows: frozenset[str]
    """The keys of the attacks that the migration made."""
    misfiled_rows: frozenset[str]
    """The keys of the melee attacks that it took for ranged ones, as it does in an old file."""


def origin_of(live: Mapping[str, Any]) -> Origin:
    """Tells where a sheet came from. 1.0 keeps no date of import, but each import makes its Items anew."""
    walker = ListWalker(live)
    gear = [entry for path in EQUIPMENT for entry in walker.entries(path) if entry.text(GEAR_IMPORTER)]
    traits = [entry for entry in walker.entries("system.ads") if entry.text(TRAIT_IMPORTER)]
    makers = [(entry.text(TRAIT_IMPORTER), entry.text(TRAIT_ID)) for entry in traits]
    makers += [(entry.text(GEAR_IMPORTER), entry.text(IMPORT_ID)) for entry in gear]
    importer, first_id = makers[0] if makers else ("", "")
    is_old_file = importer == "GCS" and _ID_BEFORE_GCS_5.fullmatch(first_id) is not None
    # The oldest, since a piece that was dragged from another sheet is newer than the import.
    made = min((entry.text(CREATED) for entry in gear), default="")
    file = text(value_at(live, "system.additionalresources.importname"))
    attacks = [(entry, model) for path, model in MODELS.items() for entry in walker.entries(path)]
    migrated = {entry.key for entry, model in attacks if entry.data.get(f"{model}.{MIGRATED}")}
    misfiled = (
        entry.key
        for entry, model in attacks
        if model == "rangedV2" and all(is_blank(entry.data.get(key)) for key in ("range", "rof", "shots"))
    )
    return Origin(
        f"{importer} {made}".strip() if importer else file,
        importer,
        is_old_file,
        frozenset(entry.text("itemid") for entry in gear),
        frozenset(migrated),
        frozenset(misfiled if is_old_file else ()).difference(migrated),
    )
