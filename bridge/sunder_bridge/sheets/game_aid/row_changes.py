"""Changes one row of an actor's lists, as the module does."""

from itertools import count
from typing import Any

from sunder_bridge.protocol.writes import RowChange
from sunder_bridge.sheets.game_aid.lists import ListWalker
from sunder_bridge.sheets.game_aid.looting import EQUIPMENT


def change_row(actor: dict[str, Any], change: RowChange) -> None:
    """Makes one change to an actor's rows, in place."""
    paths = EQUIPMENT if change.path in EQUIPMENT else (change.path,)
    entries = (entry for path in paths for entry in ListWalker(actor).entries(path))
    found = next((entry.key for entry in entries if entry.text("uuid") == change.uuid), None)
    if found:
        update_row(actor, found, change.values)
    elif change.values is not None:
        add_row(actor, change.path, {**change.values, "uuid": change.uuid})


def update_row(actor: dict[str, Any], row_key: str, values: dict[str, Any] | None) -> None:
    """Sets values in the row that has this key, or with None, takes it out."""
    holder, _, key = row_key.rpartition(".")
    rows = _rows_at(actor, holder)
    if values is None:
        del rows[key]
    else:
        rows[key] |= values


def add_row(actor: dict[str, Any], path: str, row: dict[str, Any]) -> None:
    """Puts a row in the first free place of a list."""
    rows = _rows_at(actor, path)
    rows[next(key for key in map("{:05}".format, count()) if key not in rows)] = row


def _rows_at(holder: dict[str, Any], path: str) -> dict[str, Any]:
    for step in path.split("."):
        inner = holder.get(step)
        if not isinstance(inner, dict):
            holder[step] = {str(at): row for at, row in enumerate(inner if isinstance(inner, list) else ())}
        holder = holder[step]
    return holder
