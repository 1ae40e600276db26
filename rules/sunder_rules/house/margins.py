"""Margins (A2): both rolls shift the DR of both items, and each takes the same damage roll."""

from sunder_rules.book import cross_parry, objects
from sunder_rules.model.success import Check
from sunder_rules.runtime.contact import (
    NO_RECOIL,
    Contact,
    ContactModel,
    Force,
    Meeting,
    Recoil,
    basic_damage,
)
from sunder_rules.runtime.criticals import Criticals
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import BOTH, PUBLIC, Note, Resolver

_SHIFTED = Note("margins.shifted", "A2", BOTH)
_FUMBLE = Note("margins.fumble", "A2", PUBLIC)


class MarginCriticals(Criticals):
    """Criticals that set the damage, in place of the book's tables."""

    hit_denies_defense = False
    parry_is_clean = False

    def on_attack(self, resolver: Resolver, attack: Check) -> None:
        """Leave the attacking item unready after a critical miss."""
        if resolver.striker and not attack.passed:
            _fumble(resolver, resolver.striker)

    def on_defense(self, resolver: Resolver, guards: tuple[HeldItem, ...], *, passed: bool) -> None:
        """Leave the defending items unready after a critical failure."""
        if not passed:
            for item in guards:
                _fumble(resolver, item)

    def force(self, *, critical_attack: bool, critical_defense: bool) -> Force:
        """Give the most damage for a critical hit and the least for a critical defense. Both cancel out."""
        if critical_attack == critical_defense:
            return "rolled"
        return "most" if critical_attack else "least"


class Margins(ContactModel):
    """The model in which every parry or block damages both items."""

    uses_margins = True
    repairs_as_first_aid = True

    def meet(self, resolver: Resolver, meeting: Meeting) -> Contact:
        """Deal the damage to the guards and to the attacking item, against their shifted DR."""
        damage = resolver.attack.damage
        guards = cross_parry.lighter_first(resolver, meeting.guards)
        basic = basic_damage(resolver, meeting.force)
        drs = cross_parry.drs_against(resolver, guards, resolver.attack.divisor)
        drs = tuple(
            [_shifted(resolver, item, dr, -meeting.shift) for item, dr in zip(guards, drs, strict=True)]
        )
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


def _fumble(resolver: Resolver, item: HeldItem) -> None:
    resolver.put(item, hold="unready")
    resolver.note(_FUMBLE, item)


def _shifted(resolver: Resolver, item: HeldItem, dr: int, shift: int) -> int:
    resolver.note(_SHIFTED, item, base=dr, shift=shift, dr=dr + shift)
    return dr + shift
