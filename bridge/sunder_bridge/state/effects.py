"""The changes that a ruling makes to a token, each able to take itself back.

Amounts are undone by their inverse. States are undone only if they are unchanged since; otherwise
`revert` says what it left alone. What `apply` finds is kept out of comparisons, so that a ruling
resolved again recognizes the effects that it has already had.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Literal, Self, cast

from typing_extensions import override

from sunder_bridge.protocol.writes import MoveWrite, PlaceWrite
from sunder_bridge.sheets import Correction
from sunder_bridge.state.stance import TimedPenalty
from sunder_bridge.state.token import MORTAL_WOUND, TokenState
from sunder_bridge.state.wear import Thrown, Wear, WearChange
from sunder_bridge.text.message import Message, Text, term


@dataclass(frozen=True, kw_only=True)
class _Effect(ABC):
    token: str

    @abstractmethod
    def apply(self, fighter: TokenState) -> Self:
        """Makes the change, and gives the effect with what it found, for `revert`."""

    @abstractmethod
    def revert(self, fighter: TokenState) -> Text | None:
        """Takes the change back, or says why it was left alone."""

    @property
    def subject(self) -> str | None:
        """What later rulings may rest on; None for changes that add up in any order."""
        return None


@dataclass(frozen=True, kw_only=True)
class _ItemEffect(_Effect):
    item: str
    name: str = field(compare=False)

    @property
    @override
    def subject(self) -> str | None:
        return self.item


@dataclass(frozen=True, kw_only=True)
class ItemDamage(_ItemEffect):
    """Takes HP from an item or scores wear on armor; below 0, it repairs."""

    kind: Literal["wear"] = "wear"
    by: int

    @override
    def apply(self, fighter: TokenState) -> Self:
        self._add(fighter, self.by)
        return self

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        self._add(fighter, -self.by)
        return None

    def _add(self, fighter: TokenState, by: int) -> None:
        wear = fighter.wear_of(self.item, self.name)
        fighter.put(replace(wear, lost=max(0, wear.lost + by)))


@dataclass(frozen=True, kw_only=True)
class ItemChange(_ItemEffect):
    """Sets fields of an item's `Wear` that belong together."""

    kind: Literal["change"] = "change"
    after: WearChange
    before: WearChange = field(default_factory=WearChange, compare=False)
    made: int = field(default=0, compare=False)
    """The ruling number at which it was applied."""

    @override
    def apply(self, fighter: TokenState) -> Self:
        wear = fighter.wear_of(self.item, self.name)
        fighter.put(replace(wear, **self.after))
        return replace(self, before=self._found_in(wear))

    def _found_in(self, wear: Wear) -> WearChange:
        return cast(WearChange, {name: getattr(wear, name) for name in self.after})

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        wear = fighter.wear_of(self.item, self.name)
        now = self._found_in(wear)
        if now == self.after:
            fighter.put(replace(wear, **self.before))
        elif now != self.before:
            return Message("skipped-item", name=fighter.name, item=self.name)
        return None


@dataclass(frozen=True, kw_only=True)
class HideItem(_ItemEffect):
    """Keeps an item's badge and marker from the players."""

    kind: Literal["secret"] = "secret"
    ruling: int

    @override
    def apply(self, fighter: TokenState) -> Self:
        wear = fighter.wear_of(self.item, self.name)
        fighter.put(replace(wear, secrets=(*wear.secrets, self.ruling)))
        return self

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        wear = fighter.wear_of(self.item, self.name)
        fighter.put(replace(wear, secrets=tuple(kept for kept in wear.secrets if kept != self.ruling)))
        return None


@dataclass(frozen=True, kw_only=True)
class Throw(_ItemEffect):
    """Puts a thrown weapon on the ground, or with `back`, picks it up."""

    kind: Literal["throw"] = "throw"
    piece: Thrown
    back: bool = False

    @property
    @override
    def subject(self) -> str | None:
        return self.piece.marker

    @override
    def apply(self, fighter: TokenState) -> Self:
        self._place(fighter, on_the_ground=not self.back)
        return self

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        self._place(fighter, on_the_ground=self.back)
        return None

    def _place(self, fighter: TokenState, *, on_the_ground: bool) -> None:
        wear = fighter.wear_of(self.item, self.name)
        others = tuple(one for one in wear.thrown if one.marker != self.piece.marker)
        fighter.put(replace(wear, thrown=(*others, self.piece) if on_the_ground else others))


@dataclass(frozen=True, kw_only=True)
class SetCorrection(_ItemEffect):
    """Sets or removes one of the GM's corrections."""

    kind: Literal["correction"] = "correction"
    own: bool
    """For this token alone, rather than every token of its actor."""
    mode: str
    figure: str
    after: str | None
    before: str | None = field(default=None, compare=False)

    @override
    def apply(self, fighter: TokenState) -> Self:
        before = self._value(fighter)
        self._set(fighter, self.after)
        return replace(self, before=before)

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        if self._value(fighter) == self.after:
            self._set(fighter, self.before)
        elif self._value(fighter) != self.before:
            return Message("skipped-item", name=fighter.name, item=self.name)
        return None

    def _list(self, fighter: TokenState) -> tuple[Correction, ...]:
        return fighter.own_corrections if self.own else fighter.actor.corrections

    def _is_mine(self, correction: Correction) -> bool:
        return (correction.item, correction.mode, correction.field) == (self.item, self.mode, self.figure)

    def _value(self, fighter: TokenState) -> str | None:
        return next((found.value for found in self._list(fighter) if self._is_mine(found)), None)

    def _set(self, fighter: TokenState, value: str | None) -> None:
        kept = tuple(found for found in self._list(fighter) if not self._is_mine(found))
        if value is not None:
            kept += (
                Correction(item=self.item, name=self.name, field=self.figure, value=value, mode=self.mode),
            )
        if self.own:
            fighter.own_corrections = kept
        else:
            fighter.actor.corrections = kept
        fighter.reread()


@dataclass(frozen=True, kw_only=True)
class Injury(_Effect):
    """Takes HP from a fighter."""

    kind: Literal["injury"] = "injury"
    amount: int

    @override
    def apply(self, fighter: TokenState) -> Self:
        fighter.hp -= self.amount
        return self

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        fighter.hp = min(fighter.hp + self.amount, max(fighter.hp, fighter.sheet.hp))
        return None


@dataclass(frozen=True, kw_only=True)
class Drain(_Effect):
    """Takes from a fighter's FP, or from one of his resource trackers."""

    kind: Literal["drain"] = "drain"
    pool: str
    amount: int

    @override
    def apply(self, fighter: TokenState) -> Self:
        fighter.drained[self.pool] = fighter.drained.get(self.pool, 0) + self.amount
        return self

    @override
    def revert(self, fighter: TokenState) -> Text | None:
        if self.pool not in fighter.pools:
            return Message("skipped-tracker", name=fighter.name, tracker=self.pool)
        fighter.drained[self.pool] = fighter.drained.get(self.pool, 0) - self.amount
        return None


@dataclass(frozen=True, kw_only=True)
class ClearStatus(_Effect):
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


@dataclass(frozen=True, kw_only=True)
class SetStatus(_Effect):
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


@dataclass(frozen=True, kw_only=True)
class StartPenalty(_Effect):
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


@dataclass(frozen=True, kw_only=True)
class EndPenalty(_Effect):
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
class Push(_Effect):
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


Effect = (
    ItemDamage
    | ItemChange
    | HideItem
    | Throw
    | SetCorrection
    | Injury
    | Drain
    | SetStatus
    | ClearStatus
    | StartPenalty
    | EndPenalty
    | Push
)
