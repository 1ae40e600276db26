"""Changes to the state of an item."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self, cast

from typing_extensions import override

from sunder_bridge.sheets import Correction
from sunder_bridge.state.effects.base import ItemEffect
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.wear import Thrown, Wear, WearChange
from sunder_bridge.text.message import Message, Text


@dataclass(frozen=True, kw_only=True)
class ItemChange(ItemEffect):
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

    @override
    def is_overtaken(self, fighter: TokenState) -> bool:
        return self._found_in(fighter.wear_of(self.item, self.name)) != self.after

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
class HideItem(ItemEffect):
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
class Throw(ItemEffect):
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

    @override
    def is_overtaken(self, fighter: TokenState) -> bool:
        return not (self.back or self.lies_there(fighter))

    def lies_there(self, fighter: TokenState) -> bool:
        """Tells whether its piece is on the ground now."""
        return any(one.marker == self.piece.marker for one in fighter.wear_of(self.item, self.name).thrown)

    def _place(self, fighter: TokenState, *, on_the_ground: bool) -> None:
        wear = fighter.wear_of(self.item, self.name)
        others = tuple(one for one in wear.thrown if one.marker != self.piece.marker)
        fighter.put(replace(wear, thrown=(*others, self.piece) if on_the_ground else others))


@dataclass(frozen=True, kw_only=True)
class SetCorrection(ItemEffect):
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
