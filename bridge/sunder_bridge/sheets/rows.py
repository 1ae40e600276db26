"""What a sheet states, in no one layout. A format gives these, and all guessing starts from them.

A figure is None where the sheet has none that can be read. What people write in the books' own
notation, such as the damage `sw+1 cut` or the Parry `9U`, is kept as text.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from sunder_bridge.sheets.parse.figures import Resistance
from sunder_rules import DamageType, Formula

MAX_ROWS = 5000
MAX_DEPTH = 50

Loss = Literal["modifiers", "split_dr", "unit", "equipment", "old_file"]
"""What an importer or a migration may have dropped from a row.

In order: the names of its modifiers, such as Fine or Tough Skin; a DR that was written as `4/2` or `4*`; the
unit of its weight; an attack's equipment; and from a file that it half understands, Parry, Block and reach.
"""


@dataclass(frozen=True, slots=True, kw_only=True)
class AttackRow:
    """One way to attack with something, in melee or at range."""

    key: str
    """What a roll's `row` calls it. Of rows that fit a roll equally, the one whose key sorts first wins."""
    name: str
    mode: str = ""
    label: str
    """What a roll made with it is called, such as `Axe (Swung)`."""
    ranged: bool = False
    damage: str = ""
    st: str = ""
    reach: str = ""
    parry: str = ""
    block: int | None = None
    level: int | None = None
    weight: Fraction | None = None
    """In pounds."""
    written_weight: str = ""
    """The weight in quotes, for a complaint about it. Empty if the sheet leaves it blank."""
    notes: str = ""
    rolled_bare: bool = False
    """Its Parry or Block is the whole sheet's, as in a stat block, and is not rolled from the row."""
    price: int | None = None
    """In cents."""
    links: tuple[str, ...] = ()
    """The `link` of each piece of equipment that the sheet says it comes from, the surest first."""
    lost: tuple[Loss, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class EquipmentRow:
    """A piece of equipment, or a stack of like pieces."""

    name: str
    original_name: str = ""
    """What it was called when it was imported."""
    id: str = ""
    """An id that survives a re-import, by which wear and corrections are kept."""
    link: str = ""
    """What attack rows know it by."""
    count: int | None = None
    weight: Fraction | None = None
    """Of one piece, in pounds."""
    written_weight: str = ""
    """The weight in quotes, for a complaint about it. Empty if the sheet leaves it blank."""
    price: int | None = None
    """Of one piece, in cents."""
    carried: bool = True
    equipped: bool = True
    by_hand: bool = False
    """It was added in Foundry, and not by an import."""
    is_container: bool = False
    """Whether other rows lie inside it."""
    notes: str = ""
    page: str = ""
    """Its page reference, such as `B287`."""
    lost: tuple[Loss, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class TraitRow:
    """An advantage, a disadvantage, or a heading over several."""

    name: str
    level: int | None = None
    notes: str = ""
    is_container: bool = False
    page: str = ""
    points: int | None = None
    lost: tuple[Loss, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class SkillRow:
    """A skill or technique, with its specialty in its name, as in `Armoury/TL3 (Body Armor)`."""

    name: str
    level: int | None
    page: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class LocationRow:
    """A hit location, with its total DR."""

    key: str
    """What to call the row if it has no name."""
    where: str
    dr: Resistance | None
    written_dr: str = ""
    """The DR in quotes, for a complaint about it. Empty if the sheet leaves it blank."""
    split: Mapping[DamageType, int] = field(default_factory=dict)
    """What the DR gains or loses against a type of damage."""
    armor: str = ""
    """The names of the armor worn there, with commas between, where the sheet lists them."""
    bonus: int = 0
    """How much of the DR was added after the import, as by a spell."""
    rolls: tuple[int, ...] = ()
    """The totals of 3d on which a random blow finds it."""
    penalty: int | None = None
    """To hit it."""
    unnamed_split: int | None = None
    """The DR against some types of damage, where the importer has lost which they are."""
    lost: tuple[Loss, ...] = ()

    @property
    def has_more_than_dr(self) -> bool:
        """Whether it names armor, or has figures for some types of damage."""
        return bool(self.split or self.armor) or self.unnamed_split is not None


@dataclass(frozen=True, slots=True, kw_only=True)
class ModifierRow:
    """A conditional modifier, such as a shield's bonus to Dodge, Parry and Block."""

    situation: str
    bonus: int | None
    """None unless it is above 0."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ActorRows:
    """All that Sunder takes from one actor. Each list is flat, and in the sheet's order."""

    name: str
    imported: str = ""
    """Differs after each import."""
    st: int | None = None
    dx: int | None = None
    iq: int | None = None
    ht: int | None = None
    hp: int | None = None
    """Full HP."""
    fp: int | None = None
    """Full FP."""
    hand: str = ""
    """Which hand is the better, in the sheet's own words."""
    gender: str = ""
    tech_level: int | None = None
    thrust: Formula | None = None
    swing: Formula | None = None
    basic_speed: Fraction | None = None
    dodge: int | None = None
    unencumbered_dodge: int | None = None
    parry: int | None = None
    """The one Parry of a stat block. None if any row has its own."""
    block: int | None = None
    """The one Block of a stat block. None if any row has its own."""
    pounds_per_unit: Fraction = Fraction(1)
    """What a weight with no unit has been multiplied by. More than 1 on a metric sheet."""
    placeholder_damage: bool = False
    """Its thrust and swing were never filled in, though they are what `thr` and `sw` roll."""
    attacks: tuple[AttackRow, ...] = ()
    equipment: tuple[EquipmentRow, ...] = ()
    """What is carried comes first."""
    traits: tuple[TraitRow, ...] = ()
    skills: tuple[SkillRow, ...] = ()
    locations: tuple[LocationRow, ...] = ()
    modifiers: tuple[ModifierRow, ...] = ()
    spells: tuple[str, ...] = ()
    """Their names."""
    notes: tuple[str, ...] = ()
    unreadable: tuple[str, ...] = ()
    """The keys of list entries that are no row at all."""
