"""Changes to a fighter's statuses, penalties and place."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from typing_extensions import override

from sunder_bridge.protocol.writes import MoveWrite, PlaceWrite
from sunder_bridge.state.effects.base import Change
from sunder_bridge.state.stance import TimedPenalty
from sunder_bridge.state.token import MORTAL_WOUND, TokenState
from sunder_bridge.text.message import Message, Text, term


@dataclass(frozen=True, kw_only=True)
class ClearStatus(Change):
    """Takes a status off a token."""

    kind: Literal["cure"] = "cure"
    status: str
    had: bool = field(default=False, compare=False)

    @property
    @override
    def subject(self) -> str | None:
        return self.status

    @override
    def apply(self, fighter: TokenState) -> Self:
        had = self.status in fighter.statuses
        fighter.statuses.discard(self.status)
        return replace(self, had=had)

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        if self.had:
            fighter.statuses.add(self.status)
        return None

    @override
    def is_overtaken(self, fighter: TokenState) -> bool:
        return self.status in fighter.statuses


@dataclass(frozen=True, kw_only=True)
class SetStatus(Change):
    """Gives a token a status."""

    kind: Literal["status"] = "status"
    status: str
    had: bool = field(default=False, compare=False)
    posture: str | None = field(default=None, compare=False)
    """The posture that falling prone took the place of."""

    @property
    @override
    def subject(self) -> str | None:
        return self.status

    @override
    def apply(self, fighter: TokenState) -> Self:
        postures = fighter.format.other_postures if self.status == fighter.format.statuses["prone"] else ()
        posture = next((status for status in postures if status in fighter.statuses), None)
        had = self.status in fighter.statuses
        fighter.statuses.difference_update(postures)
        fighter.statuses.add(self.status)
        return replace(self, had=had, posture=posture)

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        if self.had:
            return None
        if self.status not in fighter.statuses:
            named = (
                term("condition", name)
                for name, status in fighter.format.statuses.items()
                if status == self.status
            )
            other = Message("condition-mortal_wound") if self.status == MORTAL_WOUND else self.status
            return Message("skipped-status", name=fighter.name, status=next(named, other))
        fighter.statuses.remove(self.status)
        if self.posture:
            fighter.statuses.add(self.posture)
        return None

    @override
    def is_overtaken(self, fighter: TokenState) -> bool:
        return self.status not in fighter.statuses


@dataclass(frozen=True, kw_only=True)
class StartPenalty(Change):
    """Starts shock, or a beat's penalty. Taking it back after it has run out does nothing."""

    kind: Literal["hindrance"] = "hindrance"
    what: tuple[Literal["shock", "beat"], int, str | None, bool]
    penalty: TimedPenalty = field(compare=False)
    over: bool = field(default=False, compare=False)
    """It revises one that had run out already."""

    @classmethod
    def of(cls, token: str, penalty: TimedPenalty, *, over: bool = False) -> Self:
        """Makes the effect that starts this penalty."""
        what = (penalty.kind, penalty.value, penalty.item, penalty.secret)
        return cls(token=token, what=what, penalty=penalty, over=over)

    @override
    def apply(self, fighter: TokenState) -> Self:
        if self.over:
            return self
        if self.penalty.kind == "shock":
            fighter.forget_cleared_shock()
            ours = any(effect.kind == "shock" for effect in fighter.stance.penalties)
            if not ours and not fighter.statuses.isdisjoint(
                fighter.format.shock_levels[self.penalty.value - 1 :]
            ):
                return self  # The GM has set as much by hand, and it is not ours to clear.
        fighter.set_penalties((*fighter.stance.penalties, self.penalty))
        return self

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        mine = (self.penalty.kind, self.penalty.ruling)
        fighter.set_penalties(
            tuple(kept for kept in fighter.stance.penalties if (kept.kind, kept.ruling) != mine)
        )
        return None

    @override
    def is_overtaken(self, fighter: TokenState) -> bool:
        mine = (self.penalty.kind, self.penalty.ruling)
        return all((running.kind, running.ruling) != mine for running in fighter.stance.penalties)


@dataclass(frozen=True, kw_only=True)
class EndPenalty(Change):
    """Ends the penalties from beats, as a Ready does."""

    kind: Literal["relief"] = "relief"
    ended: tuple[TimedPenalty, ...] = field(default=(), compare=False)

    @override
    def apply(self, fighter: TokenState) -> Self:
        running = fighter.stance.penalties
        fighter.set_penalties(tuple(effect for effect in running if effect.kind != "beat"))
        return replace(self, ended=tuple(effect for effect in running if effect.kind == "beat"))

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        fighter.set_penalties((*fighter.stance.penalties, *self.ended))
        return None


@dataclass(frozen=True, kw_only=True)
class Push(Change):
    """Moves a token by its knockback."""

    kind: Literal["push"] = "push"
    away_from: str
    yards: int
    write: str = field(default="", compare=False)

    @property
    @override
    def subject(self) -> str | None:
        return "position"

    @override
    def apply(self, fighter: TokenState) -> Self:
        move = MoveWrite(id=fighter.write_id(), target=self.token, away_from=self.away_from, yards=self.yards)
        fighter.moves.append(move)
        return replace(self, write=move.id)

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        moved = next((moved for moved in fighter.view.moves if moved.id == self.write), None)
        if moved is None or moved.end != fighter.at:
            return Message("skipped-position", name=fighter.name)
        fighter.at = moved.start
        fighter.moves.append(PlaceWrite(id=fighter.write_id(), target=self.token, at=moved.start))
        return None
