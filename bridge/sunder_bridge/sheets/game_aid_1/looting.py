"""Turns the rows of a looted item into writes of Items and their actions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sunder_bridge.protocol.writes import RowChange
from sunder_bridge.sheets.game_aid.documents import lasting_id
from sunder_bridge.sheets.game_aid.lists import Entry, ListWalker
from sunder_bridge.sheets.game_aid.looting import EQUIPMENT
from sunder_bridge.sheets.game_aid_1.actions import action_from
from sunder_bridge.sheets.game_aid_1.fields import MODELS
from sunder_bridge.sheets.game_aid_1.views import piece_id
from sunder_bridge.sheets.parse.figures import cents, pounds
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at

ITEMS, ACTIONS = "items", "actions"


def pieces_of(live: Mapping[str, Any]) -> list[Entry]:
    """Lists a prepared actor's equipment."""
    walker = ListWalker(live)
    return [entry for path in EQUIPMENT for entry in walker.entries(path)]


def adding(live: Mapping[str, Any], rows: Sequence[RowChange]) -> Iterator[RowChange]:
    """Gives the writes that put these rows on a sheet, or set the count of one that is there."""
    piece = next((row.uuid for row in rows if row.path in EQUIPMENT), None)
    for row in rows:
        values = row.values or {}
        if row.path in EQUIPMENT:
            item = _item(row.uuid, values) if "name" in values else {"system.count": values["count"]}
            yield RowChange(path=ITEMS, uuid=row.uuid, values=item)
        elif owner := piece or _piece_named(live, text(values.get("name"))):
            action = action_from(values, ranged=row.path == "system.ranged")
            yield RowChange(path=ACTIONS, uuid=_action_id(row), values=action, item=owner)


def removing(live: Mapping[str, Any], rows: Sequence[RowChange]) -> Iterator[RowChange]:
    """Gives the writes that take these rows off a sheet, even if the migration has since moved them."""
    taken: set[str] = set()
    for row in rows:
        if row.path not in EQUIPMENT:
            action = _migrated(live, row, taken) or _action_id(row)
            taken.add(action)
            yield RowChange(path=ACTIONS, uuid=action, values=None)
    yield from (RowChange(path=ITEMS, uuid=row.uuid, values=None) for row in rows if row.path in EQUIPMENT)


def _action_id(row: RowChange) -> str:
    return lasting_id(row.uuid, row.path)


def _item(piece: str, row: Mapping[str, Any]) -> dict[str, Any]:
    system = {key: text(row.get(key)) for key in ("notes", "pageref", "techlevel", "legalityclass")} | {
        "importid": piece,
        "originalName": text(row.get("name")),
        "count": row["count"],
        # A ruling from before the migration may hold these as text.
        "weight": float(pounds(row.get("weight")) or 0),
        "cost": (cents(row.get("cost")) or 0) / 100,
        "equipped": True,
        "_carried": True,
    }
    return {"name": text(row.get("name"))} | {f"system.{key}": value for key, value in system.items()}


def _piece_named(live: Mapping[str, Any], name: str) -> str | None:
    """Finds the piece that was dragged here without its attacks: the last of that name to have none."""
    armed = {
        entry.text(f"{model}.item.id")
        for path, model in MODELS.items()
        for entry in ListWalker(live).entries(path)
    }
    named = [entry for entry in pieces_of(live) if entry.text("name") == name]
    found = [entry for entry in named if entry.text("itemid") not in armed] or named
    return piece_id(found[-1].data) if found else None


def _migrated(live: Mapping[str, Any], row: RowChange, taken: set[str]) -> str | None:
    """Finds a row that the migration gave to the holder Item. It has lost its id, and goes by its name."""
    model, values = MODELS[row.path], row.values or {}
    entries = ListWalker(live).entries(row.path)
    if any(entry.text(f"{model}.id") == _action_id(row) for entry in entries):
        return None
    for entry in reversed(entries):
        is_held = entry.text(f"{model}.item.id") == text(value_at(live, "system.holderItemId"))
        is_alike = all(entry.text(key) == text(values.get(key)) for key in ("name", "mode"))
        if is_held and is_alike and entry.text(f"{model}.id") not in taken:
            return entry.text(f"{model}.id")
    return None
