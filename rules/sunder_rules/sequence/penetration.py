"""Damage against armor: it is stopped, turned into a bruise, or gets through."""

from sunder_rules.book.armor import Protection
from sunder_rules.book.blunt_trauma import blunt_trauma
from sunder_rules.house.edge_protection import edge_protection
from sunder_rules.model.impact import Impact
from sunder_rules.runtime.harm import Wound
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_STOPPED = Note("armor.stopped", "B378")
_PENETRATED = Note("armor.penetrated", "B378")
_CONVERTED = {"edge_protection": Note("edge.converted", "A4"), "low_tech": Note("edge.converted", "LT102")}
_EDGE_FAILS = {"edge_protection": Note("edge.fails", "A4"), "low_tech": Note("edge.fails", "LT102")}
_NO_WOUNDING = Note("injury.none", "B111", PUBLIC)


def past_armor(resolver: Resolver, impact: Impact, basic: int, protection: Protection) -> Wound:
    """Find what gets past the armor. Damage that does not wound gets as far, and amounts to nothing."""
    side, kind, dr = impact.victim, impact.damage.type, protection.dr
    if resolver.attack.direct and impact.is_the_blow:
        return Wound(impact, basic, kind, "direct")
    if basic <= dr:
        resolver.note(_STOPPED, side, basic=basic, type=kind, dr=dr)
        bruise = blunt_trauma(resolver, impact, basic, protection) if impact.damage.wounds else 0
        return Wound(impact, bruise, "cr", "blunt_trauma")
    wound = Wound(impact, basic - dr, kind)
    if edge := edge_protection(resolver, protection, kind):
        holds = basic <= dr + edge
        note = (_CONVERTED if holds else _EDGE_FAILS)[resolver.rules.armor]
        resolver.note(note, side, basic=basic, type=kind, dr=dr, edge=edge, through=basic - dr)
        wound = Wound(impact, basic - dr, "cr", "conversion") if holds else wound
    elif dr:
        resolver.note(_PENETRATED, side, basic=basic, type=kind, dr=dr, through=basic - dr)
    if impact.damage.wounds:
        return wound
    resolver.note(_NO_WOUNDING, side)
    return wound._replace(amount=0)
