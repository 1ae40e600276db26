"""Walks Game Aid's nested lists, whose every value may be missing or of the wrong type."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sunder_bridge.sheets.errors import SheetError
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.sheets.rows import MAX_DEPTH, MAX_ROWS
from sunder_bridge.text.message import Message

CHILDREN = ("contains", "collapsed")


def in_order(rows: object) -> Iterator[tuple[str, Any]]:
    """Yields a list's keys and rows in the sheet's order, which is that of the keys, not the file's."""
    if isinstance(rows, Mapping):
        pairs = ((str(key), row) for key, row in rows.items())
        return iter(sorted(pairs, key=lambda pair: (len(pair[0]), pair[0])))
    if isinstance(rows, list | tuple):
        return ((str(index), row) for index, row in enumerate(rows))
    return iter(())


@dataclass(frozen=True, slots=True)
class Entry:
    """One row of a list, as Game Aid stores it."""

    key: str
    """The path that Game Aid knows the row by, such as `system.melee.00002`."""
    data: Mapping[str, Any]

    def text(self, field: str) -> str:
        """Reads one field as text."""
        return text(self.data.get(field))

    @property
    def has_children(self) -> bool:
        """Whether other rows lie inside it, folded or not."""
        return any(rows and isinstance(rows, Mapping | list) for rows in map(self.data.get, CHILDREN))


class ListWalker:
    """Flattens one actor's lists, holding them to the limits and noting what is no row at all."""

    def __init__(self, actor: Mapping[str, Any]) -> None:
        self._actor = actor
        self._name = text(actor.get("name")) or Message("sheet-this_actor")
        self._count = 0
        self.unreadable: list[str] = []

    def entries(self, path: str) -> list[Entry]:
        """Lists the rows at a path, each container before its contents."""
        found: list[Entry] = []
        self._collect(value_at(self._actor, path), path, 1, found)
        return found

    def count(self, depth: int) -> None:
        """Counts one more row. Raises SheetError if there are too many, or it lies too deep."""
        self._count += 1
        if self._count > MAX_ROWS:
            raise SheetError(Message("sheet-too_many_rows", name=self._name, most=MAX_ROWS))
        if depth > MAX_DEPTH:
            raise SheetError(Message("sheet-too_deep", name=self._name, most=MAX_DEPTH))

    def _collect(self, rows: object, path: str, depth: int, found: list[Entry]) -> None:
        for key, data in in_order(rows):
            self.count(depth)
            row_key = f"{path}.{text(key)}"
            if isinstance(data, Mapping):
                found.append(Entry(row_key, data))
                for children in CHILDREN:
                    if data.get(children):
                        self._collect(data[children], f"{row_key}.{children}", depth + 1, found)
            elif data is not None:
                self.unreadable.append(row_key)
