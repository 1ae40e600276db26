"""What the rival rules for critical successes and failures have in common."""

from abc import ABC, abstractmethod

from sunder_rules.model.success import Check
from sunder_rules.runtime.contact import Force
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import Resolver


class Criticals(ABC):
    """A rule for criticals on the attack and defense rolls. A beat that hits has its own (A5)."""

    hit_denies_defense: bool
    """A critical hit allows no defense roll."""
    parry_is_clean: bool
    """A critical parry costs nothing, whatever the parry model."""

    @abstractmethod
    def on_attack(self, resolver: Resolver, attack: Check) -> None:
        """Apply a critical hit or a critical miss."""

    @abstractmethod
    def on_defense(self, resolver: Resolver, guards: tuple[HeldItem, ...], *, passed: bool) -> None:
        """Apply the critical success or failure of a defense that was made with `guards`."""

    def force(self, *, critical_attack: bool, critical_defense: bool) -> Force:
        """Say whether the blow's damage is rolled, or set by the critical successes."""
        return "rolled"
