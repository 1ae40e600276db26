"""The effect that the GM has read off the Critical Miss Table (B556), for an attack or a failed defense."""

from sunder_rules.book import criticals
from sunder_rules.runtime.harm import UNHURT, Harm
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import Resolver
from sunder_rules.sequence import backfire
from sunder_rules.sequence.suffering import suffer


def of_attacker(resolver: Resolver) -> None:
    """Apply the attacker's mishap, and all that follows from it."""
    criticals.befall(resolver, "attacker", resolver.attack.mishap, resolver.striker)
    suffer(resolver, "attacker", backfire.hit_self(resolver, "attacker"))


def of_defender(resolver: Resolver, guards: tuple[HeldItem, ...]) -> Harm:
    """Apply the defender's mishap. The harm is his to `suffer`, with whatever the blow adds to it."""
    mishap, guard = resolver.defense.mishap, guards[0] if guards else None
    if mishap in backfire.OWN_BLOWS:
        # A dodge has no weapon to hit him with.
        return backfire.hit_self(resolver, "defender") if guard else UNHURT
    lost = resolver.step(criticals.befall, "defender", mishap, guard)
    return Harm(fallen=mishap == "fall", gone=(guard,) if guard and lost else ())
