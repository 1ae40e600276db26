"""Mends what the legacy views of 1.0 get wrong or leave out, so that they read as the lists of 0.18 do."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from sunder_bridge.sheets.game_aid.lists import CHILDREN, ListWalker, in_order
from sunder_bridge.sheets.game_aid.looting import EQUIPMENT
from sunder_bridge.sheets.game_aid_1.fields import (
    CAN_PARRY,
    FIRST_NAME,
    GEAR_IMPORTER,
    IMPORT_ID,
    MIGRATED,
    MODELS,
)
from sunder_bridge.sheets.parse.damage_types import types_named
from sunder_bridge.sheets.parse.figures import plain, positive, whole
from sunder_bridge.sheets.parse.lexicon import built_in
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_rules import DAMAGE_TYPES

Row = Mapping[str, Any]
_Figures = tuple[str, str, str, str]
_MOST_SPLITS = 30


def piece_id(row: Row) -> str:
    """Gives the id that outlasts the migration and a re-import, or for a piece with none, its Item's."""
    return text(row.get(IMPORT_ID)) or text(row.get("itemid"))


def as_lists(live: Mapping[str, Any], imported: str) -> dict[str, Any]:
    """Gives a prepared actor as 0.18 would hold him. Raises SheetError if he is beyond the limits."""
    system, walker = live["system"], ListWalker(live)

    def mended(rows: object, mend: Callable[[Row], Row | None], depth: int = 1) -> dict[str, Any]:
        kept: dict[str, Any] = {}
        for key, row in in_order(rows):
            walker.count(depth)
            if not isinstance(row, Mapping):
                kept[key] = row
            elif (changes := mend(row)) is not None:
                inside = {name: mended(row[name], mend, depth + 1) for name in CHILDREN if row.get(name)}
                kept[key] = {**row, **changes, **inside}
        return kept

    lists = {
        "ads": mended(system.get("ads"), _trait),
        "hitlocations": mended(system.get("hitlocations"), _location),
        "encumbrance": _encumbrance(system),
        "equipment": {
            place: mended(value_at(system, f"equipment.{place}"), _equipment)
            for place in ("carried", "other")
        },
    }
    for path, model in MODELS.items():
        rows = value_at(live, path)
        lists[path.removeprefix("system.")] = mended(rows, _Attacks(rows, model, live).mend)
    figures = {
        "traits": system.get("profile"),
        "lastImport": imported,
        "additionalresources": {"bodyplan": plain(system.get("bodyplan"))},
    }
    return {"name": live["name"], "system": {**system, **figures, **lists}}


def _trait(row: Row) -> Row | None:
    if row.get("disabled") is True:
        return None
    # A migrated name holds its level already, and the view adds it again.
    name, level = text(row.get("name")), text(row.get("level"))
    return {"name": name.removesuffix(f" {level}") if name.endswith(f" {level} {level}") else name}


def _equipment(row: Row) -> Row:
    # An Item that was made in Foundry has no import id, and one that was looted or copied has its own id.
    by_hand = IMPORT_ID in row and piece_id(row) == text(row.get("itemid"))
    return {"uuid": piece_id(row), "originalName": row.get(FIRST_NAME), "save": by_hand}


class _Attacks:
    """The rows of one list of attacks. The migration gives them all to one hidden Item, the holder."""

    def __init__(self, rows: object, model: str, live: Mapping[str, Any]) -> None:
        self._model = model
        self._live = live
        self._holder = text(live["system"].get("holderItemId"))
        self._rows = [row for _, row in in_order(rows) if isinstance(row, Mapping)]
        self._on_their_own_items = {_called(row) for row in self._rows if not self._is_held(row)}

    def _is_migrated(self, row: Row) -> bool:
        return self._is_held(row) and bool(row.get(f"{self._model}.{MIGRATED}"))

    @cached_property
    def _renamed(self) -> dict[str, str]:
        """The Item of each weapon that was re-imported and renamed, by the name on its migrated attacks."""
        walker = ListWalker(self._live)
        gear = [entry for path in EQUIPMENT for entry in walker.entries(path)]
        names = {entry.text("name") for entry in gear}
        left: dict[str, set[_Figures]] = {}
        for row in filter(self._is_migrated, self._rows):
            left.setdefault(text(row.get("name")), set()).add(_figures(row))
        imported = {
            one.text("itemid") for one in gear if one.text(GEAR_IMPORTER) and one.text("name") not in left
        }
        own: dict[str, set[_Figures]] = {}
        for row in self._rows:
            if (item := text(row.get(f"{self._model}.item.id"))) in imported and plain(row.get("st")):
                own.setdefault(item, set()).add(_figures(row))
        alike: dict[frozenset[_Figures], tuple[list[str], list[str]]] = {}
        for side, things in enumerate(({name: left[name] for name in left.keys() - names}, own)):
            for key, figures in things.items():
                alike.setdefault(frozenset(figures), ([], []))[side].append(key)
        return {old[0]: new[0] for old, new in alike.values() if len(old) == len(new) == 1}

    def _is_held(self, row: Row) -> bool:
        return text(row.get(f"{self._model}.item.id")) in ("", self._holder)

    def mend(self, row: Row) -> Row | None:
        if self._is_held(row) and _called(row) in self._on_their_own_items:
            # A re-import has brought this attack anew, and left the migrated one standing.
            return None
        is_left_over = self._on_their_own_items and self._is_migrated(row)
        renamed = self._renamed.get(text(row.get("name"))) if is_left_over else None
        return {
            "itemid": renamed or row.get(f"{self._model}.item.id"),
            # The view joins linked damages with only a space.
            "damage": text(row.get(f"{self._model}.damage", row.get("damage"))),
            # The view says it in the GM's language.
            "parry": "No" if row.get(CAN_PARRY) is False else row.get("parry"),
        }


def _called(row: Row) -> tuple[str, str]:
    return text(row.get("name")), text(row.get("mode"))


def _figures(row: Row) -> _Figures:
    """What an attack keeps through a re-import, which may change its level and its dice."""
    kind = plain(row.get("damage")).rpartition(" ")[2]
    return plain(row.get("mode")), plain(row.get("st")), plain(row.get("reach")), kind


def _location(row: Row) -> Row:
    """The migration keeps totals under Game Aid's abbreviations. The importer writes GCS's differences."""
    split, totals = row.get("split"), {}
    usual = positive(row.get("import")) or positive(row.get("dr")) or 0
    for key, value in list(split.items() if isinstance(split, Mapping) else ())[:_MOST_SPLITS]:
        if (figure := whole(value)) is None:
            continue
        if key in (*DAMAGE_TYPES, "undefined") and figure >= 0:
            totals[key] = figure
        else:
            totals |= dict.fromkeys(types_named(text(key), built_in()) or ("undefined",), usual + figure)
    return {"split": totals}


def _encumbrance(system: Mapping[str, Any]) -> object:
    dodge, levels = positive(value_at(system, "dodge.value")), system.get("encumbrance")
    if dodge is None:
        return levels
    return [
        {"dodge": max(1, dodge - level), "current": value_at(row, "current")}
        for level, (_, row) in enumerate(in_order(levels))
    ]
