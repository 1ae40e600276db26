"""Armor wear: Sunder's own rule, in the spirit of A2.

The outermost worn layer that still has DR is treated as A2 treats a shield: the attack's margin comes off
its DR, and damage above that scores wear, though never more than the layer's DR in one blow.
"""

from sunder_rules.book import modifiers
from sunder_rules.book.armor import aims_at_opening, divisor_against, layer_dr
from sunder_rules.book.objects import divided
from sunder_rules.model.impact import Impact
from sunder_rules.runtime.resolver import BOTH, Note, Resolver

_WEAR = Note("wear", "Sunder", BOTH)
_DR_LOST = Note("wear.dr_lost", "Sunder")


def wear_down(resolver: Resolver, impact: Impact, basic: int, *, margin: int, so_far: int) -> int:
    """Score a hit's wear on the outermost layer that can take it. Gives that of all the attack's hits."""
    damage, attack, rules = impact.damage, resolver.attack, resolver.rules
    if damage.type in ("tox", "fat") or not damage.wounds or attack.ignores_dr or attack.direct:
        return so_far
    through_gap = attack.gap and aims_at_opening(attack, impact) and modifiers.finds_openings(damage)
    for index, layer in enumerate(impact.part.armor):
        sound_dr = layer_dr(layer, rules)
        if layer.family == "natural" or not sound_dr or (through_gap and not layer.flexible):
            continue
        dr = divided(layer_dr(layer, rules, damage.type), divisor_against(resolver, impact))
        wear = min(basic - (dr - margin), basic, sound_dr)
        if wear <= 0:
            break
        resolver.put("defender", armor_wear=so_far + wear, worn_layer=index)
        name = layer.name or f"{layer.family} armor"
        resolver.note(_WEAR, "defender", layer=name, basic=basic, dr=dr, margin=margin, wear=wear)
        left = layer_dr(layer._replace(wear=layer.wear + so_far + wear), rules)
        if left < layer_dr(layer._replace(wear=layer.wear + so_far), rules):
            resolver.note(_DR_LOST, "defender", layer=name, dr=left)
        return so_far + wear
    return so_far
