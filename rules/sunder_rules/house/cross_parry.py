"""Cross Parry (MA121, A1): the lighter weapon takes the blow first, and the heavier takes what is left."""

from bisect import bisect_left
from fractions import Fraction

from sunder_rules.book import objects
from sunder_rules.model.damage import DamageType
from sunder_rules.model.item import Item
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Scene

_TIE = Note("cross.tie", "A1", PUBLIC)
_EXCESS = Note("cross.excess", "A1")


def lighter_first(scene: Scene, guards: tuple[Item, ...]) -> tuple[Item, ...]:
    if len(guards) == 1:
        return guards
    first, second = guards
    if first.gear.weight != second.gear.weight:
        return guards if first.gear.weight < second.gear.weight else (second, first)
    ordered = guards if scene.roll("cross", "defender", ONE_DIE, lambda face: face <= 3) else (second, first)
    scene.note(_TIE, ordered[0], "cross")
    return ordered


def share(
    scene: Scene, ordered: tuple[Item, ...], basic: int, kind: DamageType, drs: tuple[int, ...]
) -> tuple[int, ...]:
    """The injury to each weapon. The first takes no more basic damage than brings it to 0 HP."""
    first = ordered[0]
    if len(ordered) == 1:
        return (objects.strike(scene, first, basic, kind, drs[0]),)
    taken = bisect_left(
        range(basic), first.hp, key=lambda part: objects.injury_from(first, part, kind, drs[0])
    )
    injury = objects.strike(scene, first, taken, kind, drs[0]) if first.hp > 0 else 0
    if taken == basic:
        return (injury, 0)
    scene.note(_EXCESS, ordered[1], excess=basic - taken)
    return (injury, objects.strike(scene, ordered[1], basic - taken, kind, drs[1]))


def drs_against(scene: Scene, ordered: tuple[Item, ...], divisor: Fraction) -> tuple[int, ...]:
    return tuple([objects.dr_against(scene, item, divisor) for item in ordered])
