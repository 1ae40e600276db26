"""Edge Protection (A4), and Low-Tech's simpler rule (LT102): a band above DR where a blow only bruises."""

from sunder_rules.book.armor import Protection
from sunder_rules.model.damage import PIERCING, DamageType
from sunder_rules.model.gear import Family
from sunder_rules.runtime.resolver import Resolver

# EP per point of DR.
_AGAINST_IMPALING: dict[Family, int] = {"fibrous": 1, "leather": 0, "mail": 1, "plate": 2, "natural": 0}
_AGAINST_CUTTING: dict[Family, int] = {"fibrous": 0, "leather": 1, "mail": 2, "plate": 3, "natural": 0}


def edge_protection(resolver: Resolver, protection: Protection, kind: DamageType) -> int:
    """Find the width of the band above DR in which this blow only bruises."""
    rules = resolver.rules
    if rules.armor == "book":
        return 0
    if rules.armor == "low_tech":
        return protection.worn_dr if kind == "cut" else 0
    if kind == "cut":
        per_dr = _AGAINST_CUTTING
    elif kind == "imp" or (rules.bulletproofing and kind in PIERCING):
        per_dr = _AGAINST_IMPALING
    else:
        return 0
    return sum([layer.dr * per_dr[layer.family] for layer in protection.layers])
