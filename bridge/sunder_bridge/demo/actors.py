"""Actors and tokens in memory, and the view of them that the module would send."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import orjson

from sunder_bridge.protocol.events import Moved, Point, TokenView

Fields = Mapping[str, Sequence[str] | None]
NESTED_ROWS = ("contains", "collapsed")


@dataclass(slots=True)
class Actor:
    uuid: str
    data: dict[str, Any]
    """As Game Aid keeps it. After changing more than its live paths, set `sheet` to None."""
    flags: dict[str, Any] = field(default_factory=dict)
    applied: list[str] = field(default_factory=list)
    statuses: set[str] = field(default_factory=set)
    sheet: str | None = None


@dataclass(slots=True)
class Token:
    uuid: str
    name: str
    base: Actor
    actor: Actor
    """The base itself if the token is linked. Otherwise a copy, through which the base's flags show."""
    owners: list[str]
    at: Point
    hidden: bool = False
    moves: list[Moved] = field(default_factory=list)
    applied: list[str] = field(default_factory=list)

    @property
    def flags(self) -> dict[str, Any]:
        return self.base.flags | self.actor.flags

    @property
    def hp(self) -> int:
        return int(value_at(self.actor.data, "system.HP.value"))

    def view(self, fields: Fields, live: Sequence[str]) -> TokenView:
        actor = self.actor
        if actor.sheet is None:
            actor.sheet = orjson.dumps(cut_down(actor.data, fields)).decode()
        return TokenView(
            uuid=self.uuid,
            name=self.name,
            actor=self.base.uuid,
            linked=actor is self.base,
            owners=self.owners,
            hidden=self.hidden,
            at=self.at,
            moves=self.moves,
            statuses=sorted(actor.statuses),
            live={path: value for path in live if (value := value_at(actor.data, path)) is not None},
            flags=self.flags,
            sheet=actor.sheet,
        )


def value_at(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data


def set_at(data: dict[str, Any], path: str, value: Any) -> None:
    *parents, last = path.split(".")
    for key in parents:
        data = data.setdefault(key, {})
    data[last] = value


def cut_down(data: dict[str, Any], fields: Fields) -> dict[str, Any]:
    sheet: dict[str, Any] = {}
    for path, keys in fields.items():
        if (value := value_at(data, path)) is not None:
            set_at(sheet, path, value if keys is None else _cut_rows(value, keys))
    return sheet


def _cut_rows(rows: Any, keys: Sequence[str]) -> Any:
    if isinstance(rows, list):
        return [_cut_row(row, keys) for row in rows]
    if isinstance(rows, dict):
        return {name: _cut_row(row, keys) for name, row in rows.items()}
    return rows


def _cut_row(row: Any, keys: Sequence[str]) -> Any:
    if not isinstance(row, dict):
        return row
    kept = {key: row[key] for key in keys if key in row}
    return kept | {key: _cut_rows(row[key], keys) for key in NESTED_ROWS if row.get(key)}
