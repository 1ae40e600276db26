"""What an item has suffered, and how an outcome changes that."""

from typing import Protocol, TypeVar

from sunder_rules.model.gear import Remnant, Shield, State, Weapon
from sunder_rules.model.outcome import ItemOutcome

GearT = TypeVar("GearT", Weapon, Shield)


class GearWear(Protocol):
    """Whatever tells an item's wear: a Weapon, a Shield, an ItemOutcome, or a record that is kept of one."""

    @property
    def lost(self) -> int:
        """The HP that it has lost in all."""

    @property
    def state(self) -> State:
        """Whether it is sound, broken or destroyed."""

    @property
    def remnant(self) -> Remnant | None:
        """What is left in hand of a broken weapon."""


def worn(gear: GearT, wear: GearWear) -> GearT:
    """Give the gear with this wear in place of its own, as when an outcome has befallen it."""
    if isinstance(gear, Shield):
        return gear._replace(lost=wear.lost, state=wear.state)
    return gear._replace(lost=wear.lost, state=wear.state, remnant=wear.remnant)


def is_of_use(wear: GearWear) -> bool:
    """Say whether an item can be fought with: it is sound, or broken with a remnant in hand (B485)."""
    return wear.state == "sound" or (wear.state == "broken" and wear.remnant is not None)


def state_changed(before: GearWear, after: GearWear) -> bool:
    """Say whether an item was broken, destroyed or mended, or has another remnant."""
    return before.state != after.state or before.remnant != after.remnant


def was_touched(before: GearWear, after: ItemOutcome) -> bool:
    """Say whether an exchange did anything to an item: hurt it, broke it, loosened it or left it stuck."""
    return bool(after.injury) or after.stuck or after.hold != "ready" or state_changed(before, after)
