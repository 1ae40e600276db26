"""What the table knows of a token between rolls. The journal stores it, so a field is only ever added."""

from dataclasses import dataclass
from typing import Literal

from sunder_rules import AttackKind, DefenseKind, Grip, Location


@dataclass(frozen=True, kw_only=True)
class Aim:
    """What the attacker means to do with a blow."""

    kind: AttackKind = "strike"
    at_shield: bool = False
    opening: Literal["chink", "gap"] | None = None
    location: Location | None = None


@dataclass(frozen=True, kw_only=True)
class TimedPenalty:
    """Shock or a beat's penalty, which ends with the next turn of the token that it `waits_for`."""

    kind: Literal["shock", "beat"]
    ruling: int
    value: int
    item: str | None = None
    """The beaten item; None for every defense."""
    waits_for: str
    begun: bool = False
    """That turn is under way."""
    round: int = 0
    secret: bool = False


@dataclass(frozen=True, kw_only=True)
class Stance:
    """What a fighter holds, what he has declared, and the penalties that run on him."""

    hand: str | None = None
    shield: str | None = None
    two_handed: bool = False
    """The last attack took both hands, so the shield is stowed."""
    grip: Grip | None = None
    """As declared; otherwise the weapon's mode tells."""
    aim: Aim | None = None
    aim_size: int = 1
    """The reach of the weapon aimed at, or the DB of the shield."""
    guard: DefenseKind | None = None
    second: str | None = None
    penalties: tuple[TimedPenalty, ...] = ()
    just_failed: bool = False
    """His last defense failed, and he has not attacked or been attacked since."""


AT_EASE = Stance()
