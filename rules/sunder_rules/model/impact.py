"""Damage on its way to one part of one fighter."""

from typing import Literal, NamedTuple

from sunder_rules.model.damage import Damage
from sunder_rules.model.exchange import BodyPart, Side


class Impact(NamedTuple):
    """Whom it strikes, with what, and where."""

    victim: Side
    damage: Damage
    part: BodyPart
    source: Literal["aimed", "through_shield", "follow_up", "linked", "backfire"] = "aimed"

    @property
    def is_the_blow(self) -> bool:
        """Whether it is the attack's own damage, so that all that the attack says of itself applies."""
        return self.source in ("aimed", "through_shield")

    @property
    def travels(self) -> bool:
        """Whether it crosses the distance on its own, so that a blast spreads it as it does the blow."""
        return self.source in ("aimed", "through_shield", "linked")
