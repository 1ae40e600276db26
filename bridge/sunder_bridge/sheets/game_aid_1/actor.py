"""Reads a prepared 1.0 actor into typed rows, and notes on each what its migration or importer has lost."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Any

from sunder_bridge.sheets.game_aid.actor import read_rows
from sunder_bridge.sheets.game_aid_1.origin import Origin, origin_of
from sunder_bridge.sheets.game_aid_1.views import as_lists
from sunder_bridge.sheets.parse.figures import KILOGRAM, plain
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.sheets.rows import ActorRows, AttackRow, EquipmentRow, LocationRow, Loss

_IN_KILOGRAMS = re.compile(r"[\d., ]+(?:kg|кг)\.?")
# The importer of 0.18 renamed these, and wear and corrections of armor are kept by the location's name.
_AS_IT_WAS_CALLED = {"Eyes": "Eye", "Hindleg": "Hind Leg"}


def read_actor(live: Mapping[str, Any]) -> ActorRows:
    """Reads an actor as Foundry holds it in play. Raises SheetError if it is beyond the limits."""
    origin = origin_of(live)
    # Basic Lift is now always in pounds, so only the character's own weight hints at a metric sheet.
    body_weight = plain(value_at(live, "system.profile.weight"))
    is_metric = bool(origin.imported and _IN_KILOGRAMS.fullmatch(body_weight))
    rows = read_rows(as_lists(live, origin.imported), KILOGRAM if is_metric else Fraction(1))
    return replace(
        rows,
        attacks=tuple(_attack(row, origin) for row in rows.attacks),
        equipment=tuple(_equipment(row, origin, is_metric=is_metric) for row in rows.equipment),
        traits=tuple(replace(row, lost=("modifiers",)) if origin.importer else row for row in rows.traits),
        locations=_locations(rows.locations, origin),
    )


def _attack(row: AttackRow, origin: Origin) -> AttackRow:
    if row.key in origin.misfiled_rows:
        return replace(row, ranged=False, lost=("old_file",))
    # A built character's weapon had equipment, unless the migration passed over its folded container.
    return replace(row, lost=("equipment",)) if origin.imported and row.key in origin.migrated_rows else row


def _equipment(row: EquipmentRow, origin: Origin, *, is_metric: bool) -> EquipmentRow:
    is_imported = row.link in origin.imported_items
    is_old = is_imported and origin.is_old_file
    lost: dict[Loss, bool] = {"modifiers": is_imported, "unit": is_metric, "old_file": is_old}
    # From such a file, the importer takes the weight of the whole stack.
    weight = row.weight / row.count if is_old and row.weight and row.count else row.weight
    return replace(row, weight=weight, lost=tuple(loss for loss, holds in lost.items() if holds))


def _locations(rows: tuple[LocationRow, ...], origin: Origin) -> tuple[LocationRow, ...]:
    if origin.importer == "GCS":
        return tuple(replace(row, where=_AS_IT_WAS_CALLED.get(row.where, row.where)) for row in rows)
    armored = [row for row in rows if row.dr and row.dr.dr]
    if not origin.imported and [row.where for row in armored] == ["Torso"]:
        # A stat block has DR on its torso alone, and 1.0 has no way to leave the others blank.
        return tuple(row if row in armored else replace(row, dr=None, written_dr="") for row in rows)
    # GCS writes no DR as `4/2` or `4*`, which GCA and people do, and 1.0 can't store.
    was_text = (origin.importer or origin.migrated_rows) and not origin.imported.lower().endswith(".gcs")
    return tuple(replace(row, lost=("split_dr",)) for row in rows) if was_text else rows
