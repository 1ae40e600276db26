"""Criticals (B381): a critical hit denies the defense, and the book's tables are left to the GM."""

from sunder_rules.book import objects
from sunder_rules.model.exchange import Mishap, Side
from sunder_rules.model.success import Check
from sunder_rules.runtime.criticals import Criticals
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_NO_DEFENSE = Note("attack.critical", "B381", PUBLIC)
_FALLS = Note("mishap.falls", "B556", PUBLIC)
_BREAKS = Note("mishap.breaks", "B556", PUBLIC)
_DROPPED = Note("mishap.dropped", "B556", PUBLIC)
_UNREADY = Note("mishap.unready", "B556", PUBLIC)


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


def befall(resolver: Resolver, side: Side, mishap: Mishap | None, item: HeldItem | None) -> bool:
    """Apply a mishap to a fighter or to the item that he used. True if the item is broken or dropped."""
    if mishap == "fall":
        resolver.put(side, prone=True)
        resolver.note(_FALLS, side)
    elif item and mishap == "broken" and not item.unbreakable:
        resolver.note(_BREAKS, item)
        objects.snap(resolver, item)
        return True
    elif item and mishap in ("dropped", "unready", "broken"):
        # What can't break is dropped instead, and what is strapped on can only be unready.
        dropped = mishap != "unready" and not item.strapped
        resolver.put(item, hold="dropped" if dropped else "unready")
        resolver.note(_DROPPED if dropped else _UNREADY, item)
        return dropped
    return False
