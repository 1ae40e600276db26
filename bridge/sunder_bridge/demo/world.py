"""A Foundry world in memory. It applies writes as the module does, so that repeating one is harmless."""

import math
from collections.abc import Sequence
from copy import deepcopy
from typing import Any, assert_never

from sunder_bridge.demo.actors import Actor, Token
from sunder_bridge.protocol import writes
from sunder_bridge.protocol.base import MODULE_ID
from sunder_bridge.protocol.events import Moved, Point, TokenView
from sunder_bridge.protocol.prompts import Prompt
from sunder_bridge.protocol.settings import DialogSettings, Settings
from sunder_bridge.sheets import DEFAULT_FORMAT, SheetFormat
from sunder_bridge.sheets.paths import set_at, value_at

YARD = 100
"""In pixels."""


class WriteRefused(Exception):
    """The world did not take a write."""


class World:
    """The actors, tokens, chat log and settings of one table."""

    def __init__(
        self,
        name: str = "world",
        settings: Settings | None = None,
        sheet_format: SheetFormat = DEFAULT_FORMAT,
    ) -> None:
        self.name = name
        self.settings = settings or Settings()
        self.dialog: DialogSettings | None = None
        """Game Aid's settings, for a client that sends them."""
        self.cleared: str | None = None
        """The untried version of Game Aid for which its GM has turned writing on."""
        self.sheet_format = sheet_format
        self.ruling = 0
        """The number of the last ruling applied."""
        self.actors: dict[str, Actor] = {}
        self.tokens: dict[str, Token] = {}
        self._placed = 0
        self.cards: dict[str, writes.CardWrite] = {}
        """The chat log, oldest first."""
        self.prompts: list[Prompt] = []
        self.markers: dict[str, writes.MarkWrite] = {}
        self.notices: dict[str, writes.NoticeWrite] = {}
        self.dialogs: dict[str, writes.DialogWrite] = {}

    def add(
        self,
        source: dict[str, Any] | Token,
        *,
        name: str | None = None,
        owners: Sequence[str] = (),
        linked: bool | None = None,
    ) -> Token:
        """Puts an actor on the scene, a yard from the last. Given a token, adds another of the same actor.

        Unless `linked` is given, a player's token is linked and an NPC's is not.
        """
        if isinstance(source, Token):
            base = source.base
        else:
            flags = deepcopy((source.get("flags") or {}).get(MODULE_ID) or {})
            base = Actor(
                f"Actor.actor{len(self.actors):011}", deepcopy(source), flags, sheet_format=self.sheet_format
            )
            self.actors[base.uuid] = base
        place = self._placed
        self._placed += 1
        base.owners = list(owners) or base.owners
        uuid = f"Scene.scene00000000000.Token.token{place:011}"
        is_linked = bool(owners) if linked is None else linked
        actor = base if is_linked else Actor(uuid, deepcopy(base.data), sheet_format=self.sheet_format)
        at = Point(x=1000 + YARD * place, y=1000)
        self.tokens[uuid] = Token(uuid, name or base.data["name"], base, actor, list(owners), at)
        return self.tokens[uuid]

    def view(self, uuid: str) -> TokenView | None:
        """Describes a token, or a world actor as a linked token on no scene. None if it is gone."""
        if actor := self.actors.get(uuid):
            alone = Token(uuid, actor.data["name"], actor, actor, actor.owners, Point(x=0, y=0))
            return alone.view().model_copy(update={"viewed": False})
        return self.tokens[uuid].view() if uuid in self.tokens else None

    def write(self, write: writes.Write) -> None:
        """Applies one write. Raises WriteRefused if its token, or a path that it names, is gone."""
        match write:
            case writes.ActorWrite():
                self._update(self.actors.get(write.target) or self._token(write.target).actor, write)
            case writes.MoveWrite():
                self._push(self._token(write.target), self._token(write.away_from), write)
            case writes.PlaceWrite():
                if _first_time(self._token(write.target).applied, write.id, writes.REMEMBERED_MOVES):
                    self._token(write.target).at = write.at
            case writes.MarkWrite():
                marker = self.markers.get(write.marker, write)
                self.markers[write.marker] = marker.model_copy(update={"hidden": write.hidden})
            case writes.UnmarkWrite():
                self.markers.pop(write.marker, None)
            case writes.CardWrite():
                if write.card in self.cards or not write.if_there:
                    self.cards[write.card] = write
            case writes.UncardWrite():
                self.cards.pop(write.card, None)
            case writes.NoticeWrite():
                self.notices[write.id] = write
            case writes.SettingsWrite():
                self.settings = write.settings
            case writes.DialogWrite():
                self.dialogs[write.id] = write
            case _:
                assert_never(write)

    def _token(self, uuid: str) -> Token:
        if uuid not in self.tokens:
            raise WriteRefused("The token is gone.")
        return self.tokens[uuid]

    def _update(self, actor: Actor, write: writes.ActorWrite) -> None:
        if write.id in actor.applied:
            return
        if gone := [delta.path for delta in write.deltas if not _is_stored(actor.data, delta.path)]:
            raise WriteRefused(f"This actor has no figure at {gone[0]}.")
        for change in write.rows or ():
            try:
                actor.sheet_format.change_row(actor.data, change)
            except ValueError as error:
                raise WriteRefused(str(error)) from None
            actor.sheet = None
        _first_time(actor.applied, write.id, writes.REMEMBERED_WRITES)
        actor.statuses |= {status for status, active in write.statuses.items() if active}
        actor.statuses -= {status for status, active in write.statuses.items() if not active}
        for delta in write.deltas:
            set_at(actor.data, delta.path, _after(value_at(actor.data, delta.path), delta))
        actor.flags.update(write.flags)

    def _push(self, token: Token, pusher: Token, write: writes.MoveWrite) -> None:
        if any(move.id == write.id for move in token.moves):
            return
        start = token.at
        angle = math.atan2(start.y - pusher.at.y, start.x - pusher.at.x)
        for _ in range(write.yards):
            step = Point(
                x=token.at.x + round(math.cos(angle)) * YARD, y=token.at.y + round(math.sin(angle)) * YARD
            )
            if any(other.at == step and not other.hidden for other in self.tokens.values()):
                break
            token.at = step
        moved = Moved(id=write.id, start=start, end=token.at)
        token.moves = [*token.moves, moved][-writes.REMEMBERED_MOVES :]


def _is_stored(data: dict[str, Any], path: str) -> bool:
    parent, _, key = path.rpartition(".")
    return key in (value_at(data, parent) or () if parent else data)


def _after(stored: Any, delta: writes.Delta) -> int:
    before = int((delta.start if stored is None else stored) or 0)
    after = before + delta.by
    if delta.by > 0:
        return after if delta.cap is None else min(after, max(delta.cap, before))
    return after if delta.floor is None else max(after, min(delta.floor, before))


def _first_time(applied: list[str], write_id: str, remembered: int) -> bool:
    if write_id in applied:
        return False
    applied.append(write_id)
    del applied[:-remembered]
    return True
