"""What Sunder knows of a character, once the sheet is read."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from sunder_bridge.sheets.armor import STAND_INS, Armor, how_far_from_its_location
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.parse.text import name_key, without_brackets
from sunder_bridge.sheets.rows import Loss
from sunder_bridge.sheets.stock import NO_STOCK, Stock
from sunder_bridge.sheets.traits import Traits
from sunder_rules import (
    REMNANT_SKILLS,
    Damage,
    DamageType,
    Formula,
    Layer,
    Location,
    Missile,
    Motion,
    Remnant,
    Shield,
    Weapon,
    estimated_min_st,
    item_dr,
    item_hp,
)

Role = Literal["weapon", "shield", "natural", "ranged", "other"]
"""`other` is whatever is rolled like an attack but is no weapon: a spell, a net, a breath."""
Form = Literal["", "missile_weapon", "object"]
"""A bow or gun, or a thing such as a rock. The rules break these as the kind that is most like them."""
Specialty = Literal["melee", "armor", "missile"]
"""Of Armoury: Melee Weapons, Body Armor or Missile Weapons."""

# Nearly every sheet leaves these out, so their guesses are no cause for a GM to look.
ROUTINE_GUESSES = frozenset({"dr", "hp", "material"})


@dataclass(frozen=True)
class Mode:
    """One melee or ranged row. `id` is its name, numbered if the item has several of that name."""

    id: str
    row_key: str
    """What the sheet's format calls the row. Compare it, and read nothing out of it."""
    row_name: str
    name: str
    label: str
    """What a roll made with it is called."""
    ranged: bool
    motion: Motion
    damage: Damage | None
    """None if the row does no damage that the rules know."""
    written_damage: str
    min_st: int | None
    two_handed: bool
    unready: bool
    """Marked ‡: the weapon is unready after an attack."""
    reach: int
    level: int | None
    parry: int | None
    block: int | None
    unbalanced: bool = False
    limb: Location | None = None
    """The part of the body that an unarmed or natural blow is struck with."""
    martial_art: bool = False
    """It is rolled with Judo or Karate."""
    follow_up_note: str = ""
    """A follow-up that the sheet mentions without any damage that can be read."""
    guessed: tuple[str, ...] = ()
    rolled_bare: bool = False
    """Its Parry or Block is the whole sheet's, as in a stat block, and is not rolled from the row."""


class Training(NamedTuple):
    """Levels with one weapon or shield. A technique that the sheet lacks is None."""

    skill: str = ""
    level: int | None = None
    retain_weapon: int | None = None
    disarming: int | None = None
    clashing_parry: int | None = None
    beat: int | None = None
    targeted_attack: int | None = None
    """Only one aimed at a weapon or shield."""


UNTRAINED = Training()


@dataclass(frozen=True)
class Item:
    """Something that attacks, parries or blocks. A thrown weapon's ranged item has the melee item's `id`."""

    id: str
    name: str
    role: Role
    modes: tuple[Mode, ...]
    weapon: Weapon | None = None
    """Of kind `natural` for fists and teeth. None for shields and for `other`."""
    shield: Shield | None = None
    count: int = 1
    equipped: bool = True
    carried: bool = True
    material: str = ""
    db_in_scores: bool = False
    missile: Missile | None = None
    training: Training = UNTRAINED
    guessed: tuple[str, ...] = ()
    """Each is a field that can be corrected."""
    corrected: tuple[str, ...] = ()
    price: int | None = None
    """Of one, in cents. None if neither the sheet nor the GM gives it."""
    form: Form = ""

    @property
    def kind(self) -> str:
        """What to show it as: its form, its weapon's kind, `shield`, or `none` for no weapon."""
        return self.form or (self.weapon.kind if self.weapon else "shield" if self.shield else "none")

    @cached_property
    def gear(self) -> Weapon | Shield | None:
        """Its weapon or its shield, as the rules take it."""
        return self.weapon or self.shield

    @cached_property
    def breakable(self) -> bool:
        """Whether it is a shield or a made weapon."""
        return self.shield is not None or (self.weapon is not None and self.weapon.kind != "natural")

    @property
    def has_set_damage(self) -> bool:
        """Whether its row's dice are always those rolled. A spell's grow with the energy put into it."""
        return self.gear is not None

    @cached_property
    def dr(self) -> int | None:
        """Its DR, or None if it can't break."""
        return item_dr(self.gear) if self.gear and self.breakable else None

    @cached_property
    def hp(self) -> int | None:
        """Its full HP, or None if it can't break."""
        return item_hp(self.gear) if self.gear and self.breakable else None

    @cached_property
    def row_names(self) -> tuple[str, ...]:
        """The names on its attack rows, each once."""
        return tuple(dict.fromkeys(mode.row_name for mode in self.modes))

    @cached_property
    def doubts(self) -> tuple[str, ...]:
        """The guesses that are worth a GM's look."""
        return tuple(field for field in self.guessed if field not in ROUTINE_GUESSES)

    def weapon_in(self, mode: Mode | None) -> Weapon | None:
        """Gives the weapon as used in one mode, with a minimum ST even if the sheet has none."""
        if self.weapon is None or self.weapon.kind == "natural":
            return self.weapon
        min_st = (mode.min_st if mode else None) or self.weapon.min_st
        return self.weapon._replace(min_st=min_st or estimated_min_st(self.weapon.weight))


class Use(NamedTuple):
    """An item, used in one of its modes."""

    item: Item
    mode: Mode


class Skill(NamedTuple):
    """A skill or technique. `meaning` is set for those that the rules use, such as `armoury`."""

    name: str
    level: int
    specialty: str = ""
    meaning: str = ""


@dataclass(frozen=True)
class Sheet:
    """A character as Sunder has read it, with gear as new and nothing that changes in a fight."""

    name: str
    st: int
    striking_st: int
    dx: int
    iq: int
    ht: int
    hp: int
    fp: int
    dodge: int
    basic_speed: float
    thrust: Formula
    swing: Formula
    traits: Traits
    skills: tuple[Skill, ...]
    weapons: tuple[Item, ...]
    shields: tuple[Item, ...]
    natural: tuple[Item, ...]
    ranged: tuple[Item, ...]
    others: tuple[Item, ...]
    armor: tuple[Armor, ...]
    stock: Stock = NO_STOCK
    guessed: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()
    tech_level: int | None = None
    prices: tuple[tuple[str, int], ...] = ()
    """In cents, by the key of each piece of equipment's name."""
    lost: tuple[Loss, ...] = ()
    """What an importer or a migration has dropped, where that has made a guess of something."""
    pounds_per_unit: Fraction = Fraction(1)
    """What the sheet means by a weight of 1. More than 1 if it is metric."""

    @cached_property
    def items(self) -> tuple[Item, ...]:
        """Everything that attacks, parries or blocks, weapons first."""
        return (*self.weapons, *self.shields, *self.natural, *self.ranged, *self.others)

    @cached_property
    def gear(self) -> tuple[Item, ...]:
        """Everything that can break, once each: a thrown weapon has a ranged item as well."""
        first = {item.id: item for item in reversed(self.items) if item.breakable}
        return tuple(item for item in self.items if first.get(item.id) is item)

    def item(self, item_id: str, name: str = "") -> Item | None:
        """Finds an item by its id; or by name, if the id is gone and only one item has that name."""
        if item_id in self._items_by_id:
            return self._items_by_id[item_id]
        named = [item for item in self.items if name and name_key(item.name) == name_key(name)]
        return named[0] if len({item.id for item in named}) == 1 else None

    def find_mode(self, label: str, row_key: str | None = None, ranged: bool = False) -> Use | None:
        """Finds the row behind a roll's label, such as `Axe (Swung)`.

        `row_key` tells rows of one label apart, and is ignored if it no longer fits the label.
        The ranged rows are searched first if `ranged`, and otherwise last.
        """
        if wanted := name_key(without_brackets(label)):
            # Like Game Aid, take the start of a label, with or without a star.
            uses = (
                self._uses_by_label.get(wanted)
                or self._uses_starting(f"{wanted} (")
                or self._uses_starting(wanted.partition("*")[0])
            )
        else:
            uses = [Use(item, mode) for item in self.items for mode in item.modes if mode.row_key == row_key]
        return min(
            uses,
            key=lambda use: (
                use.mode.row_key != row_key,
                use.mode.ranged != ranged,
                not (use.item.equipped and use.item.count),
                use.mode.row_key,
            ),
            default=None,
        )

    def armor_at(self, place: str) -> Armor | None:
        """Finds a hit location by the sheet's own name for it, or by the rules'."""
        key = name_key(place)
        if key not in self._armor_by_place and key in STAND_INS:
            return self.armor_at(STAND_INS[key])
        return self._armor_by_place.get(key)

    def layers(self, place: str, damage_type: DamageType | None = None) -> tuple[Layer, ...]:
        """Gives the layers that a type of damage meets at a hit location, outermost first."""
        armor = self.armor_at(place)
        return armor.against(damage_type) if armor else ()

    def armor_price(self, piece: str) -> int | None:
        """Finds a piece of armor's price in cents, by its name or, if it has none, its location's."""
        return dict(self.prices).get(name_key(piece))

    def skill(self, name: str) -> int | None:
        """Finds the best level of a skill, by its name with or without a specialty, or by its `meaning`."""
        key = name_key(name)
        levels = (
            skill.level
            for skill in self.skills
            if key in (skill.meaning, name_key(skill.name), name_key(re.split(r"\(|/TL", skill.name)[0]))
        )
        return max(levels, default=None)

    def armoury(self, specialty: Specialty = "melee") -> int | None:
        """Finds the Armoury level for melee weapons and shields, armor or missiles. Another's is at -4."""
        word = specialty.removesuffix("r")
        levels = (
            skill.level - (0 if not skill.specialty or word in skill.specialty.lower() else 4)
            for skill in self.skills
            if skill.meaning == "armoury"
        )
        return max(levels, default=None)

    def level_with(self, remnant: Remnant, item: Item) -> int | None:
        """Finds the level at which he fights with what is left of a weapon. None if its skill is the same."""
        skill, training = REMNANT_SKILLS.get(remnant), item.training
        if skill is None or skill.name == training.skill:
            return None
        # A club may have been used with Broadsword all along: the rows' level gives that away.
        if training.level and self.skill(skill.name) == training.level != self.skill(training.skill):
            return None
        return skill.level(self.dx, self.skill)

    @cached_property
    def shield_arm(self) -> Armor | None:
        """The arm that does not wield his weapon."""
        side = "right" if self.traits.left_handed else "left"
        arms = (arm for arm in self.armor if (arm.location, arm.body_side) == ("arm", side))
        return min(arms, key=how_far_from_its_location, default=None) or self.armor_at("arm")

    @cached_property
    def balance(self) -> int:
        """What the character rolls against to stay standing after knockback."""
        best = max(self.dx, self.skill("acrobatics") or 0, self.skill("judo") or 0)
        return best + 4 if self.traits.perfect_balance else best

    @cached_property
    def _items_by_id(self) -> dict[str, Item]:
        """The first item of each id."""
        return {item.id: item for item in reversed(self.items)}

    @cached_property
    def _uses_by_label(self) -> dict[str, list[Use]]:
        uses: dict[str, list[Use]] = {}
        for item in self.items:
            for mode in item.modes:
                uses.setdefault(name_key(mode.label), []).append(Use(item, mode))
        return uses

    def _uses_starting(self, start: str) -> list[Use]:
        if not start:
            return []
        return [use for label, uses in self._uses_by_label.items() if label.startswith(start) for use in uses]

    @cached_property
    def _armor_by_place(self) -> dict[str, Armor]:
        """The best fit for each name of a location. The sheet's own names outrank the rules'."""
        places: dict[str, Armor] = {}
        for armor in self.armor:
            places.setdefault(name_key(armor.where), armor)
        for armor in sorted(self.armor, key=how_far_from_its_location):
            places.setdefault(armor.location, armor)
        return places
