"""Cuts a prepared actor down to a format's `fields`, as the module does."""

from collections.abc import Mapping
from typing import Any

from sunder_bridge.sheets.game_aid.lists import CHILDREN, ListWalker, in_order
from sunder_bridge.sheets.paths import value_at


def cut_down(live: Mapping[str, Any], fields: Mapping[str, tuple[str, ...] | None]) -> dict[str, Any]:
    """Keeps what lies at those paths, and of a list's rows, only those keys."""
    walker = ListWalker(live)
    picked: dict[str, Any] = {"system": {}}
    for path, keys in fields.items():
        if (value := value_at(live, path)) is not None:
            *parents, last = path.split(".")
            holder = picked
            for parent in parents:
                holder = holder.setdefault(parent, {})
            holder[last] = value if keys is None else _cut(value, keys, walker, 1)
    return picked


def _cut(rows: object, keys: tuple[str, ...], walker: ListWalker, depth: int) -> dict[str, Any]:
    kept = {}
    for key, row in in_order(rows):
        walker.count(depth)
        if isinstance(row, Mapping):
            inside = {name: _cut(row[name], keys, walker, depth + 1) for name in CHILDREN if row.get(name)}
            kept[key] = {name: row[name] for name in keys if name in row} | inside
        else:
            kept[key] = row
    return kept
