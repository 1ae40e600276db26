"""Criticals (B381): a critical hit denies the defense, and the book's tables are left to the GM."""

from sunder_rules.model.success import Check
from sunder_rules.runtime.criticals import Criticals
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_NO_DEFENSE = Note("attack.critical", "B381", PUBLIC)


class BookCriticals(Criticals):
    """Criticals as reminders to look at the book's tables."""

    hit_denies_defense = True
    parry_is_clean = True

    def on_attack(self, resolver: Resolver, attack: Check) -> None:
        """Remind the table of a critical hit or miss."""
        if attack.passed:
            resolver.note(_NO_DEFENSE, "attacker")
        resolver.remind("critical_hit" if attack.passed else "critical_miss")

    def on_defense(self, resolver: Resolver, guards: tuple[HeldItem, ...], *, passed: bool) -> None:
        """Remind the table of a critical defense. A success does nothing to one who attacks from afar."""
        if not passed:
            resolver.remind("critical_defense_failure")
        elif not resolver.attack.ranged:
            resolver.remind("critical_defense")
