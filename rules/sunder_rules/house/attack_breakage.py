"""Breaking Weapons on an Attack (A1): a weapon stopped dead by something harder takes its own blow."""

from sunder_rules.book import objects
from sunder_rules.runtime.contact import NO_RECOIL, Recoil
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import BOTH, Note, Resolver

_REBOUND = Note("rebound", "A1", BOTH)
_WEIGHT = Note("rebound.weight", "A1")
_HALVED = Note("rebound.halved", "A1")
_LEAST_HARD_DR = 3


def against_item(resolver: Resolver, struck: HeldItem, basic: int) -> Recoil:
    """Find the recoil of a blow that landed squarely on a weapon or shield, and knocked nobody back."""
    dr = objects.divided(struck.dr, resolver.attack.divisor)
    return NO_RECOIL if struck.flexible or basic > dr else against_rigid(resolver, basic, dr)


def against_rigid(resolver: Resolver, basic: int, rigid_dr: int) -> Recoil:
    """Find the recoil of a blow that neither penetrated nor knocked its target back."""
    item = resolver.striker
    if not (resolver.rules.attack_breakage and item) or resolver.attack.ranged:
        return NO_RECOIL
    if item.flexible and item.kind == "whip":
        return NO_RECOIL
    for_weight = item.gear.weight // 4 if resolver.rules.weight_dr else 0
    dr = item.dr + for_weight
    stopped = min(basic, rigid_dr)
    # Only DR above the weapon's own can stop enough damage to hurt it.
    if rigid_dr < _LEAST_HARD_DR or stopped <= dr:
        return NO_RECOIL
    resolver.note(_REBOUND, item, rigid=rigid_dr, dr=dr, stopped=stopped)
    if for_weight:
        resolver.note(_WEIGHT, item, bonus=for_weight)
    if item.flexible:
        stopped //= 2
        resolver.note(_HALVED, item, basic=stopped)
    return Recoil(objects.strike(resolver, item, stopped, "cr", dr))
