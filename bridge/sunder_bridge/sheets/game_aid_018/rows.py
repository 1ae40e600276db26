"""Walks Game Aid's nested lists, whose every value may be missing or of the wrong type."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sunder_bridge.sheets.errors import SheetError

MAX_ROWS = 5000
MAX_DEPTH = 50
CHILDREN = ("contains", "collapsed")
# Patterns run over every field, so a pasted novel is cut short.
_MAX_TEXT = 2000


def text(value: object) -> str:
    """A field as text. Lists, as bestiaries write damage, are joined with commas."""
    if isinstance(value, str):
        # JSON can carry half a surrogate pair, which no terminal or socket will take.
        return value[:_MAX_TEXT].encode(errors="replace").decode().strip()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value) if abs(value) < 10**15 else ""
    if isinstance(value, Mapping) and "0" in value:
        # Foundry's forms save a list as an object with numbered keys.
        value = list(value.values())
    if isinstance(value, list | tuple):
        parts = (part for part in value[:20] if isinstance(part, str | int | float))
        return ", ".join(filter(None, map(text, parts)))
    return ""


def name_key(name: str) -> str:
    """A name with its stray case, spaces and curly apostrophes evened out."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def at(data: object, path: str) -> Any:
    for key in path.split("."):
        if not isinstance(data, Mapping):
            return None
        data = data.get(key)
    return data


def entries(rows: object) -> Iterator[tuple[str, Any]]:
    """A list's rows in the sheet's order, which is that of their keys whatever the file's."""
    if isinstance(rows, Mapping):
        pairs = ((str(key), row) for key, row in rows.items())
        return iter(sorted(pairs, key=lambda pair: (len(pair[0]), pair[0])))
    if isinstance(rows, list | tuple):
        return ((str(index), row) for index, row in enumerate(rows))
    return iter(())


@dataclass(frozen=True, slots=True)
class Row:
    key: str
    """The path that Game Aid knows the row by, such as `system.melee.00002`."""
    data: Mapping[str, Any]

    def text(self, field: str) -> str:
        return text(self.data.get(field))

    @property
    def name(self) -> str:
        return self.text("name")

    @property
    def has_children(self) -> bool:
        return any(isinstance(rows, Mapping | list) and rows for rows in map(self.data.get, CHILDREN))


class Walker:
    """Flattens one actor's lists, holding them to the limits and noting what is no row at all."""

    def __init__(self, actor: Mapping[str, Any]) -> None:
        self._actor = actor
        self._count = 0
        self.strays: list[str] = []

    def rows(self, path: str) -> list[Row]:
        found: list[Row] = []
        self._collect(at(self._actor, path), path, 1, found)
        return found

    def count(self, depth: int) -> None:
        self._count += 1
        name = text(self._actor.get("name")) or "This actor"
        if self._count > MAX_ROWS:
            raise SheetError(f"{name} has more than {MAX_ROWS:,} rows, which is more than Sunder reads.")
        if depth > MAX_DEPTH:
            raise SheetError(f"{name} has containers nested more than {MAX_DEPTH} deep. Unpack some of them.")

    def _collect(self, rows: object, path: str, depth: int, found: list[Row]) -> None:
        for key, data in entries(rows):
            self.count(depth)
            row_key = f"{path}.{text(key)}"
            if isinstance(data, Mapping):
                found.append(Row(row_key, data))
                for children in CHILDREN:
                    if data.get(children):
                        self._collect(data[children], f"{row_key}.{children}", depth + 1, found)
            elif data is not None:
                self.strays.append(row_key)
