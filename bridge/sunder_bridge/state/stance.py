"""What the table knows of a token between rolls."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from sunder_bridge.text.message import Text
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
    deferred: bool = False
    """Its status goes on the token only once that turn has begun."""


@dataclass(frozen=True, kw_only=True)
class Declared:
    """When a fighter last declared an attack or a parry, so that it can end with his turn."""

    name: str
    turn: str
    round: int
    run: int


@dataclass(frozen=True, kw_only=True)
class GearQuestion:
    """What the GM is asked about one of a fighter's items."""

    kind: Literal["namesake", "dragged", "take"]
    about: str
    """The item's id, or for one that lies on the ground, its marker's."""
    text: Text
    answers: tuple[tuple[Text, str], ...]
    """Each one's label and command."""
    taker: str | None = None
    """The token that the commands act on, if it is another's."""
    asker: str | None = None
    """The player who waits for the answer."""

    @property
    def key(self) -> str:
        """What tells it from the other questions about this fighter's gear."""
        return f"{self.kind}/{self.about}/{self.taker or ''}"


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
    declared: Declared | None = None
    luck_returns: float | None = None
    """When his Luck can next be used, in seconds since 1970."""
    questions: tuple[GearQuestion, ...] = ()

    @property
    def shield_stowed(self) -> bool:
        """Whether both hands are on the weapon, so that no shield is up."""
        return self.two_handed or self.grip in ("two_hands", "defensive")

    def without_declarations(self) -> Self:
        """Gives it with no attack or parry declared."""
        return replace(self, aim=None, aim_size=1, guard=None, second=None, declared=None)

    def has_luck_at(self, time: float | None) -> bool:
        """Tells whether Luck, if he has the trait, is unspent. With no clock to go by, it is."""
        return self.luck_returns is None or time is None or time >= self.luck_returns


AT_EASE = Stance()
