"""Broken Weapons (B485): what is left of a weapon, and what it is good for."""

from collections.abc import Mapping
from math import floor

from sunder_rules.model.damage import Damage, Formula
from sunder_rules.model.exchange import Motion
from sunder_rules.model.gear import Piece, Remnant, Weapon, WeaponKind
from sunder_rules.model.remnant_shapes import SHAPES
from sunder_rules.model.remnant_shapes import remnant_weapon as remnant_weapon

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


def wrecks(weapon: Weapon) -> tuple[Wreck, ...]:
    """List what a weapon may become, on equal shares of one die. Empty if it can only be useless."""
    if weapon.missile or weapon.weight <= 1:
        return ()
    if weapon.kind == "fencing" and (weapon.weight >= _RAPIER_POUNDS or weapon.reach > 1):
        return _RAPIER
    return _WRECKS.get(weapon.kind, ())


def remnant_damage(
    remnant: Remnant, damage: Damage, motion: Motion, *, swing: Formula, thrust: Formula
) -> Damage:
    """Find a remnant's damage, from the whole weapon's for that mode and the sheet's own swing and thrust."""
    if remnant == "half blade":
        if damage.type == "cut":
            return damage._replace(adds=damage.adds - 2)
        return Damage(damage.dice, damage.adds, "cr", damage.multiplier)
    shape = SHAPES[remnant]
    base, adds = (swing, shape.swing_adds) if motion == "swing" else (thrust, shape.thrust_adds)
    pointed = motion == "thrust" and remnant in ("smallsword", "dagger")
    return Damage(base.dice, base.adds + adds, "imp" if pointed else "cr", base.multiplier)


def remnant_roll(total: int, *, whole: Damage, remnant: Damage) -> int:
    """Turn a roll of the whole weapon's damage into the remnant's basic damage.

    The total moves by the difference between the averages of their dice and adds, rounded down.
    """
    shift = Formula(remnant.dice, remnant.adds).average - Formula(whole.dice, whole.adds).average
    return remnant.basic(total + floor(shift))
