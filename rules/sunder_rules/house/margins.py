"""Margins (A2): both rolls shift the DR of both items, and each takes the same damage roll."""

from sunder_rules.book import objects
from sunder_rules.house import cross_parry
from sunder_rules.model.item import HeldItem
from sunder_rules.runtime.contact import NO_RECOIL, Contact, Force, Meeting, Recoil, basic_damage
from sunder_rules.runtime.resolver import BOTH, PUBLIC, Note, Resolver

_SHIFTED = Note("margins.shifted", "A2", BOTH)
_FUMBLE = Note("margins.fumble", "A2", PUBLIC)


def force(*, critical_attack: bool, critical_defense: bool) -> Force:
    """Criticals set the damage in place of the book's tables, and two of them cancel."""
    return "rolled" if critical_attack == critical_defense else "most" if critical_attack else "least"


def fumble(resolver: Resolver, *items: HeldItem | None) -> None:
    for item in items:
        if item:
            resolver.put(item, hold="unready")
            resolver.note(_FUMBLE, item)


def meet(resolver: Resolver, meeting: Meeting) -> Contact:
    damage = resolver.attack.damage
    guards = cross_parry.lighter_first(resolver, meeting.guards)
    basic = basic_damage(resolver, meeting.force)
    drs = cross_parry.drs_against(resolver, guards, damage.divisor)
    drs = tuple([_shifted(resolver, item, dr, -meeting.shift) for item, dr in zip(guards, drs, strict=True)])
    injuries = cross_parry.share(resolver, guards, basic, damage.type, drs)
    gone = tuple(
        [
            item
            for item, injury in zip(guards, injuries, strict=True)
            if objects.suffer(resolver, item, injury)
        ]
    )

    recoil = NO_RECOIL
    if resolver.striker and not resolver.attack.ranged:
        dr = _shifted(resolver, resolver.striker, resolver.striker.dr, meeting.shift)
        recoil = Recoil(objects.strike(resolver, resolver.striker, basic, "cr", dr))
    return Contact(not gone, basic, recoil, gone=gone)


def _shifted(resolver: Resolver, item: HeldItem, dr: int, shift: int) -> int:
    resolver.note(_SHIFTED, item, base=dr, shift=shift, dr=dr + shift)
    return dr + shift
