"""A fighter as a ruling found him, so that working it out again ignores what came later."""

from dataclasses import dataclass

from sunder_bridge.state.wear import Wear
from sunder_rules import Grip


@dataclass(frozen=True, kw_only=True)
class Health:
    """How a fighter was just before a ruling's wound came off his sheet."""

    hp: int
    mortally_wounded: bool = False
    dead: bool = False


@dataclass(frozen=True, kw_only=True)
class FighterSnapshot:
    """A fighter's wear, posture and what he held."""

    wear: tuple[Wear, ...] = ()
    prone: bool = False
    pinned: bool = False
    helpless: bool = False
    hand: str | None = None
    shield: str | None = None
    grip: Grip = "one_hand"

    def wear_of(self, item_id: str) -> Wear:
        """Gives the wear that an item had."""
        return next((wear for wear in self.wear if wear.id == item_id), None) or Wear(id=item_id)
