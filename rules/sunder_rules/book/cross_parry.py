"""Cross Parry (MA121, A1): the lighter weapon takes the blow first, and the heavier takes what is left."""

from bisect import bisect_left
from fractions import Fraction

from sunder_rules.book import objects
from sunder_rules.model.damage import DamageType
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Resolver

_CROSS_ROLL = RollSpec("cross")

_TIE = Note("cross.tie", "A1", PUBLIC)
_EXCESS = Note("cross.excess", "A1")


def lighter_first(resolver: Resolver, guards: tuple[HeldItem, ...]) -> tuple[HeldItem, ...]:
    """Put the parrying weapons in the order in which they are hit. A die breaks a tie."""
    if len(guards) == 1:
        return guards
    first, second = guards
    if first.gear.weight != second.gear.weight:
        return guards if first.gear.weight < second.gear.weight else (second, first)
    ordered = (
        guards if resolver.roll(_CROSS_ROLL, "defender", ONE_DIE, lambda face: face <= 3) else (second, first)
    )
    resolver.note(_TIE, ordered[0], _CROSS_ROLL)
    return ordered


def share(
    resolver: Resolver, ordered: tuple[HeldItem, ...], basic: int, kind: DamageType, drs: tuple[int, ...]
) -> tuple[int, ...]:
    """Find the injury to each weapon. The first takes no more basic damage than brings it to 0 HP."""
    first = ordered[0]
    if len(ordered) == 1:
        return (objects.strike(resolver, first, basic, kind, drs[0]),)
    taken = bisect_left(
        range(basic), first.hp, key=lambda part: objects.injury_from(first, part, kind, drs[0])
    )
    injury = objects.strike(resolver, first, taken, kind, drs[0]) if first.hp > 0 else 0
    if taken == basic:
        return (injury, 0)
    resolver.note(_EXCESS, ordered[1], excess=basic - taken)
    return (injury, objects.strike(resolver, ordered[1], basic - taken, kind, drs[1]))


def drs_against(resolver: Resolver, ordered: tuple[HeldItem, ...], divisor: Fraction) -> tuple[int, ...]:
    """Find each weapon's DR against the blow's armor divisor."""
    return tuple([objects.dr_against(resolver, item, divisor) for item in ordered])
