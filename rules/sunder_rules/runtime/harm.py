"""A wound, and the sum of a fighter's wounds, as the rules hand them on within one exchange."""

from typing import Literal, NamedTuple

from sunder_rules.model.damage import DamageType
from sunder_rules.model.exchange import BodyPart
from sunder_rules.model.impact import Impact
from sunder_rules.runtime.item import HeldItem


class Wound(NamedTuple):
    """Damage that has got past the armor."""

    impact: Impact
    amount: int
    type: DamageType
    cause: Literal["penetration", "conversion", "blunt_trauma", "direct"] = "penetration"

    @property
    def is_blunt(self) -> bool:
        """Whether the armor held, so that it carries nothing in."""
        return self.cause in ("conversion", "blunt_trauma")


class Harm(NamedTuple):
    """All that one exchange has done to one fighter so far."""

    injury: int = 0
    follow_up_injury: int = 0
    hp_lost: int = 0
    fp_lost: int = 0
    is_open: bool = False
    """Some of `injury` is more than a bruise."""
    major: int | None = None
    """With a major wound, the worst modifier for a location to the knockdown roll."""
    tender: bool = False
    """He is hurt in the head or the vitals, where any shock calls for that roll."""
    doubled_shock: bool = False
    crippled: tuple[BodyPart, ...] = ()
    fallen: bool = False
    """A mishap or a crippled leg has put him on the ground."""
    yards: int = 0
    wear: int = 0
    gone: tuple[HeldItem, ...] = ()
    """The items that he has lost already, and so cannot drop."""


UNHURT = Harm()
