"""The figures of what is left of a broken weapon (B485)."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from sunder_rules.model.gear import Remnant, Weapon, WeaponKind, item_dr, item_hp


class RemnantShape(NamedTuple):
    """The weapon that a remnant fights as. Its adds go on the wielder's swing and thrust."""

    kind: WeaponKind
    pounds: Fraction
    reach: int
    min_st: int
    swing_adds: int
    thrust_adds: int


SHAPES: Mapping[Remnant, RemnantShape] = {
    "smallsword": RemnantShape("fencing", Fraction(3, 2), 1, 5, -2, 1),
    "dagger": RemnantShape("knife", Fraction(1, 4), 0, 5, -3, -1),
    "light club": RemnantShape("axe", Fraction(3), 1, 10, 1, 1),
    "baton": RemnantShape("axe", Fraction(1), 1, 6, 0, 0),
    "quarterstaff": RemnantShape("staff", Fraction(4), 2, 7, 2, 2),
    "long pole": RemnantShape("staff", Fraction(5), 3, 10, 2, 2),
}


def remnant_weapon(weapon: Weapon) -> Weapon:
    """Give a weapon as it is fought with.

    A remnant has a new kind, weight, reach and ST, but the old DR and HP.
    """
    if weapon.remnant is None or weapon.state != "broken":
        return weapon
    kept = weapon._replace(dr=item_dr(weapon), hp=item_hp(weapon), reach=min(weapon.reach, 1), edged=False)
    if weapon.remnant == "half blade":
        return kept._replace(weight=weapon.weight / 2)
    shape = SHAPES[weapon.remnant]
    return kept._replace(
        kind=shape.kind,
        weight=min(shape.pounds, weapon.weight),
        reach=min(shape.reach, weapon.reach),
        min_st=min(shape.min_st, weapon.min_st or shape.min_st),
    )
