"""Actors and tokens in memory, and the view of them that the module would send."""

from dataclasses import dataclass, field
from typing import Any

import orjson

from sunder_bridge.protocol.events import Moved, Point, TokenView
from sunder_bridge.sheets import DEFAULT_FORMAT, SheetFormat
from sunder_bridge.sheets.paths import value_at


@dataclass(slots=True)
class Actor:
    """A world's actor, or an unlinked token's copy of one."""

    uuid: str
    data: dict[str, Any]
    """As Game Aid keeps it. After changing more than its live paths, set `sheet` to None."""
    flags: dict[str, Any] = field(default_factory=dict)
    applied: list[str] = field(default_factory=list)
    statuses: set[str] = field(default_factory=set)
    sheet: str | None = None
    sheet_format: SheetFormat = DEFAULT_FORMAT
    owners: list[str] = field(default_factory=list)

    @property
    def live(self) -> dict[str, Any]:
        """The values that change in a fight, by path."""
        values = {path: value_at(self.data, path) for path in self.sheet_format.live_paths}
        return {path: value for path, value in values.items() if value is not None}


@dataclass(slots=True)
class Token:
    """A fighter on the scene."""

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
        """Sunder's flags, as they show on this token."""
        return self.base.flags | self.actor.flags

    @property
    def hp(self) -> int:
        """The HP that it has left."""
        actor = self.actor
        return actor.sheet_format.current_hp(actor.live, actor.sheet_format.read(actor.data).hp or 0)

    def view(self) -> TokenView:
        """Describes the token as the module does in an event."""
        actor = self.actor
        if actor.sheet is None:
            actor.sheet = orjson.dumps(actor.sheet_format.pick(actor.data)).decode()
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
            live=actor.live,
            flags=self.flags,
            sheet=actor.sheet,
        )
