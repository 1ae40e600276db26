"""Broken Weapons (B485): what is left of a weapon, and what it is good for."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from sunder_rules.model.damage import Damage, Formula
from sunder_rules.model.exchange import Motion
from sunder_rules.model.gear import Piece, Remnant, Weapon, WeaponKind, item_dr, item_hp

Wreck = tuple[Remnant | None, Piece | None]
"""What stays in the hand, and what lands on the ground."""
USELESS: Wreck = (None, None)

_LOST_HEAD: tuple[Wreck, ...] = (("light club", None), USELESS)
_SNAPPED_BLADE: tuple[Wreck, ...] = (("half blade", None), USELESS)
# Each row's results share the six faces of the die equally, lowest first.
_WRECKS: Mapping[WeaponKind, tuple[Wreck, ...]] = {
    "sword": _SNAPPED_BLADE,
    "knife": _SNAPPED_BLADE,
    "fencing": (("dagger", None), USELESS),
    "axe": _LOST_HEAD,
    "flail": _LOST_HEAD,
    "two_handed_axe": (("quarterstaff", None), ("light club", "axe")),
    "polearm": (("long pole", None), ("quarterstaff", "axe"), ("light club", "great axe")),
    "spear": (("quarterstaff", None), ("baton", "spear")),
    "staff": (("light club", None), ("baton", None)),
}
_RAPIER: tuple[Wreck, ...] = (("smallsword", None), USELESS)
_RAPIER_POUNDS = 2

PIECE_PENALTY: Mapping[Piece, int] = {"axe": -4, "great axe": -2, "spear": 0}
"""The skill modifier for fighting with a piece picked up from the ground."""


class _Shape(NamedTuple):
    kind: WeaponKind
    pounds: Fraction
    reach: int
    min_st: int
    swing_adds: int
    thrust_adds: int


_SHAPES: Mapping[Remnant, _Shape] = {
    "smallsword": _Shape("fencing", Fraction(3, 2), 1, 5, -2, 1),
    "dagger": _Shape("knife", Fraction(1, 4), 0, 5, -3, -1),
    "light club": _Shape("axe", Fraction(3), 1, 10, 1, 1),
    "baton": _Shape("axe", Fraction(1), 1, 6, 0, 0),
    "quarterstaff": _Shape("staff", Fraction(4), 2, 7, 2, 2),
    "long pole": _Shape("staff", Fraction(5), 3, 10, 2, 2),
}


def wrecks(weapon: Weapon) -> tuple[Wreck, ...]:
    """What a weapon may become, on equal shares of one die. Empty if it can only be useless."""
    if weapon.missile or weapon.weight <= 1:
        return ()
    if weapon.kind == "fencing" and (weapon.weight >= _RAPIER_POUNDS or weapon.reach > 1):
        return _RAPIER
    return _WRECKS.get(weapon.kind, ())


def remnant_weapon(weapon: Weapon) -> Weapon:
    """A weapon as it now is: a remnant has a new kind, weight, reach and ST, but the old DR and HP."""
    if weapon.remnant is None or weapon.state != "broken":
        return weapon
    kept = weapon._replace(dr=item_dr(weapon), hp=item_hp(weapon), reach=min(weapon.reach, 1), edged=False)
    if weapon.remnant == "half blade":
        return kept._replace(weight=weapon.weight / 2)
    shape = _SHAPES[weapon.remnant]
    return kept._replace(
        kind=shape.kind,
        weight=min(shape.pounds, weapon.weight),
        reach=min(shape.reach, weapon.reach),
        min_st=min(shape.min_st, weapon.min_st or shape.min_st),
    )


def remnant_damage(
    remnant: Remnant, damage: Damage, motion: Motion, *, swing: Formula, thrust: Formula
) -> Damage:
    """A remnant's damage, from the whole weapon's for that mode and the sheet's own swing and thrust."""
    if remnant == "half blade":
        if damage.type == "cut":
            return damage._replace(adds=damage.adds - 2)
        return Damage(damage.dice, damage.adds, "cr", damage.multiplier)
    shape = _SHAPES[remnant]
    base, adds = (swing, shape.swing_adds) if motion == "swing" else (thrust, shape.thrust_adds)
    pointed = motion == "thrust" and remnant in ("smallsword", "dagger")
    return Damage(base.dice, base.adds + adds, "imp" if pointed else "cr", base.multiplier)
