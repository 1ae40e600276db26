"""The weights that parries compare."""

from fractions import Fraction

from sunder_rules.book.strength import basic_lift
from sunder_rules.model.gear import Weapon
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import Resolver

_LIGHTEST = Fraction(1, 100)


def attacking_weight(resolver: Resolver) -> Fraction:
    """Find the weapon's weight, or that of a limb or a slamming body (B376; A5 for heavy limbs)."""
    attack, attacker = resolver.attack, resolver.attacker
    if attack.ranged and attack.missile != "thrown":
        return Fraction(0)
    if not attack.slam:
        if resolver.striker:
            return resolver.striker.gear.weight
        natural = getattr(attacker, attack.using)
        if isinstance(natural, Weapon) and natural.kind == "natural" and natural.weight:
            return natural.weight
    if resolver.rules.heavy_limbs:
        return basic_lift(attacker.st) / (2 if attack.slam else 20)
    return Fraction(attacker.st, 1 if attack.slam else 10)


def parrying_weight(guards: tuple[HeldItem, ...]) -> Fraction:
    """Find the weight that parries.

    A Cross Parry sums its weapons. A weightless one counts as a hundredth of a pound.
    """
    weight = guards[0].gear.weight if len(guards) == 1 else guards[0].gear.weight + guards[1].gear.weight
    return weight or _LIGHTEST


def times_heavier(attacking: Fraction, parrying: Fraction) -> int:
    """Find how many whole times the attacking weight holds the parrying one."""
    return attacking.numerator * parrying.denominator // (attacking.denominator * parrying.numerator)


def pounds(weight: Fraction) -> str:
    """Write a weight to the nearest hundredth of a pound."""
    if weight.denominator == 1:
        return str(weight.numerator)
    whole, hundredths = divmod((weight.numerator * 200 // weight.denominator + 1) // 2, 100)
    return f"{whole}.{hundredths:02}".rstrip("0").rstrip(".")
