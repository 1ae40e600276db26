"""Amounts that come off an item or a fighter. `rulings/losses.py` takes them, and gives them back."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from typing_extensions import override

from sunder_bridge.state.effects.base import OnToken
from sunder_bridge.state.token import FP, TokenState


@dataclass(frozen=True, kw_only=True)
class Loss(OnToken):
    """Something that adds to what has been lost from one pool; below 0, it restores."""

    made: int = field(default=0, compare=False)
    """The event in which it was first taken."""
    found: int | None = field(default=None, compare=False)
    """How much had been lost before it, if that is known."""
    healed: int = field(default=0, compare=False)
    """What could not be given back when it was lowered. Raising it again takes that much less."""

    @property
    @abstractmethod
    def size(self) -> int:
        """What it adds to the loss that it found."""

    @abstractmethod
    def emptied(self) -> Self:
        """Gives it with no size, in the same place among the other losses."""

    @abstractmethod
    def pool_of(self, fighter: TokenState) -> tuple[str, str]:
        """Names what it comes off."""

    @abstractmethod
    def lost_by(self, fighter: TokenState) -> int | None:
        """Gives how much is now lost from its pool, or None if the pool is never full."""

    @abstractmethod
    def take(self, fighter: TokenState, amount: int) -> None:
        """Takes an amount from its pool."""


@dataclass(frozen=True, kw_only=True)
class ItemDamage(Loss):
    """Takes HP from an item or scores wear on armor; below 0, it repairs."""

    kind: Literal["wear"] = "wear"
    item: str
    name: str = field(compare=False)
    by: int
    to: int | None = None
    """The loss that the GM has set outright. It then does whatever brings that about, in place of `by`."""

    @property
    @override
    def subject(self) -> str | None:
        return self.item

    @property
    @override
    def size(self) -> int:
        if self.found is None:
            return self.by
        return max(self.by, -self.found) if self.to is None else self.to - self.found

    @override
    def emptied(self) -> Self:
        return replace(self, by=0, to=None)

    @override
    def pool_of(self, fighter: TokenState) -> tuple[str, str]:
        return self.kind, fighter.wear_of(self.item, self.name).id

    @override
    def lost_by(self, fighter: TokenState) -> int | None:
        return fighter.wear_of(self.item, self.name).lost

    @override
    def take(self, fighter: TokenState, amount: int) -> None:
        wear = fighter.wear_of(self.item, self.name)
        fighter.put(replace(wear, lost=wear.lost + amount))


@dataclass(frozen=True, kw_only=True)
class _BodilyLoss(Loss):
    amount: int

    @property
    @override
    def size(self) -> int:
        return self.amount

    @override
    def emptied(self) -> Self:
        return replace(self, amount=0)


@dataclass(frozen=True, kw_only=True)
class Injury(_BodilyLoss):
    """Takes HP from a fighter."""

    kind: Literal["injury"] = "injury"

    @override
    def pool_of(self, fighter: TokenState) -> tuple[str, str]:
        return self.kind, ""

    @override
    def lost_by(self, fighter: TokenState) -> int | None:
        return fighter.sheet.hp - fighter.hp

    @override
    def take(self, fighter: TokenState, amount: int) -> None:
        fighter.hp -= amount


@dataclass(frozen=True, kw_only=True)
class Drain(_BodilyLoss):
    """Takes from a fighter's FP, or from one of his resource trackers."""

    kind: Literal["drain"] = "drain"
    pool: str

    @override
    def pool_of(self, fighter: TokenState) -> tuple[str, str]:
        return self.kind, self.pool

    @override
    def lost_by(self, fighter: TokenState) -> int | None:
        pool, drained = fighter.pools.get(self.pool), fighter.drained.get(self.pool, 0)
        if pool and self.pool == FP:
            return fighter.sheet.fp - pool.value + drained
        return pool.value + drained if pool and pool.counts_up else None

    @override
    def take(self, fighter: TokenState, amount: int) -> None:
        fighter.drained[self.pool] = fighter.drained.get(self.pool, 0) + amount
