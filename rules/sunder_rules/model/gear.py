"""Weapons, shields and armor as values, and the DR, HP and HT that they have when a sheet gives none."""

from fractions import Fraction
from functools import lru_cache
from math import isqrt
from typing import Literal, NamedTuple

from sunder_rules.model.damage import DamageType

WeaponKind = Literal[
    "sword",
    "knife",
    "fencing",
    "axe",
    "two_handed_axe",
    "polearm",
    "spear",
    "staff",
    "flail",
    "whip",
    "natural",
]
Quality = Literal["cheap", "good", "fine", "very_fine"]
State = Literal["sound", "broken", "destroyed"]
Hold = Literal["ready", "unready", "dropped"]
Remnant = Literal["half blade", "smallsword", "dagger", "light club", "baton", "quarterstaff", "long pole"]
Piece = Literal["axe", "great axe", "spear"]
Family = Literal["fibrous", "leather", "mail", "plate", "natural"]

EDGED_KINDS = frozenset({"sword", "knife", "spear", "polearm"})
_KIND_DR = {"sword": 6, "knife": 6, "fencing": 6, "whip": 2}
_WOOD_DR, _REINFORCED_DR, _METAL_DR = 4, 6, 7
_QUALITY_HT = {"cheap": 10, "good": 12, "fine": 13, "very_fine": 14}
_QUALITY_PERCENT = {"cheap": 80, "good": 100, "fine": 120, "very_fine": 140}


class Weapon(NamedTuple):
    """A weapon. `dr`, `hp` and `ht` are final figures, derived when None; `lost` is HP lost."""

    kind: WeaponKind
    weight: Fraction
    name: str = ""
    min_st: int | None = None
    reach: int = 1
    """The longest reach in yards; 0 is close combat."""
    quality: Quality = "good"
    dr: int | None = None
    hp: int | None = None
    ht: int | None = None
    lost: int = 0
    state: State = "sound"
    remnant: Remnant | None = None
    """What is left in hand of a broken weapon. The other fields stay those of the whole weapon."""
    edged: bool | None = None
    """Whether its point has sharp edges; by kind when None."""
    missile: bool = False
    """A bow, crossbow, sling or gun, which leaves no remnant."""
    traps_blades: bool = False
    """A jitte or sai, which is +2 to knock a weapon away."""
    unbreakable: bool = False


class Shield(NamedTuple):
    """A shield. `dr`, `hp` and `ht` are final figures, derived when None; `lost` is HP lost."""

    weight: Fraction
    db: int
    name: str = ""
    quality: Quality = "good"
    dr: int | None = None
    hp: int | None = None
    ht: int | None = None
    lost: int = 0
    state: State = "sound"
    rimmed: bool = False
    reinforced: bool = False
    """Faced with metal."""
    metal: bool = False
    buckler: bool = False
    """Held rather than strapped on (a cloak, too), so it can be dropped."""
    unbreakable: bool = False

    @property
    def remnant(self) -> None:
        """Nothing, since a broken shield leaves none."""
        return None


class Layer(NamedTuple):
    """One layer of armor at a hit location. `wear` is what the `armor_wear` rule has scored on it."""

    family: Family
    dr: int
    dr_crushing: int | None = None
    flexible: bool = False
    wear: int = 0
    name: str = ""
    split: tuple[tuple[DamageType, int], ...] = ()
    """Its DR against particular types of damage."""


def hp_for_weight(weight: Fraction, *, round_up: bool) -> int:
    """Find an object's HP as 8 x the cube root of its pounds (B483), exactly."""
    return _hp_for_pounds(weight.numerator, weight.denominator, round_up)


@lru_cache(maxsize=1024)
def _hp_for_pounds(numerator: int, denominator: int, round_up: bool) -> int:
    cube = 512 * numerator
    low, high = 0, isqrt(cube // denominator) + 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if middle**3 * denominator <= cube else (low, middle)
    return low + 1 if round_up and low**3 * denominator < cube else low


def item_dr(item: Weapon | Shield) -> int:
    """Find the item's DR: its own figure, or else that of its build and quality."""
    if item.dr is not None:
        return item.dr
    if isinstance(item, Weapon):
        plain = _KIND_DR.get(item.kind, _WOOD_DR)
    else:
        plain = _METAL_DR if item.metal else _REINFORCED_DR if item.reinforced else _WOOD_DR
    return plain * _QUALITY_PERCENT[item.quality] // 100


def item_hp(item: Weapon | Shield) -> int:
    """Find the item's full HP: its own figure, or else that of its weight and quality."""
    if item.hp is not None:
        return item.hp
    plain = hp_for_weight(item.weight, round_up=isinstance(item, Shield))
    return max(1, plain * _QUALITY_PERCENT[item.quality] // 100)


def item_ht(item: Weapon | Shield) -> int:
    """Find the item's HT: its own figure, or else that of its quality."""
    return _QUALITY_HT[item.quality] if item.ht is None else item.ht


def estimated_min_st(weight: Fraction) -> int:
    """Estimate a weapon's ST, for a sheet that gives none: 6 at 1 lb, 8 at 2, 10 at 3, 12 at 6, 13 at 12."""
    steps = (1, 2, 3, 4, 6, 12)
    rating = (5, 6, 8, 10, 11, 12, 13)[sum(weight >= pounds for pounds in steps)]
    return max(rating, isqrt(int(weight * 15)))
