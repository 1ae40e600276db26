"""Actors and tokens in memory, and the view of them that the module would send."""

from dataclasses import dataclass, field
from typing import Any

import orjson

from sunder_bridge.protocol.events import Moved, Point, TokenView
from sunder_bridge.sheets.game_aid_018.fields import pick
from sunder_bridge.sheets.game_aid_018.live import LIVE_PATHS
from sunder_bridge.sheets.game_aid_018.rows import at as value_at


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

    def view(self) -> TokenView:
        actor = self.actor
        if actor.sheet is None:
            actor.sheet = orjson.dumps(pick(actor.data)).decode()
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
            live={path: value for path in LIVE_PATHS if (value := value_at(actor.data, path)) is not None},
            flags=self.flags,
            sheet=actor.sheet,
        )


def set_at(data: dict[str, Any], path: str, value: Any) -> None:
    *parents, last = path.split(".")
    for key in parents:
        data = data.setdefault(key, {})
    data[last] = value
