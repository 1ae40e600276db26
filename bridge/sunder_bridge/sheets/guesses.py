"""A sheet's guesses, each named as a correction would name it, and what else each might have been."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.corrections import ANY_FIELD, CORRECTABLE, TRAITS, Correction, is_armor_id, written
from sunder_bridge.sheets.model import ROUTINE_GUESSES, Item, Mode, Sheet

FAMILY_MARKS = ("family", "natural", "layers")
"""A location's marks that one question settles: what kind of armor is it?"""

_OTHER_CHOICES = {
    "kind": ("sword", "axe", "natural"),
    "quality": ("cheap", "good", "fine"),
    "family": ("leather", "mail", "plate", "natural"),
    "location": ("torso", "arm"),
    "tolerance": ("living", "unliving"),
}
"""One from each group that the rules treat differently."""
_OF_GEAR = ("weight", "quality", "unbreakable", "db", "rimmed", "buckler")
_STEPS = {"min_st": 2, "vulnerability": 1}


class Guess(NamedTuple):
    """One figure that the sheet does not settle. For armor, `name` is that of the outermost piece."""

    item: str
    name: str
    field: str
    value: str
    mode: str = ""

    @property
    def key(self) -> str:
        """Tells it from the item's other guesses."""
        return f"{self.field}/{self.mode}" if self.mode else self.field

    @property
    def is_routine(self) -> bool:
        """Whether it is a figure of an item that nearly every sheet leaves out, so that nobody is asked."""
        return self.field in ROUTINE_GUESSES and not is_armor_id(self.item)

    @property
    def choices(self) -> tuple[str, ...]:
        """All the values that its field takes, or none if it takes a number."""
        return ANY_FIELD[self.field].choices

    def corrected(self, value: str) -> Correction:
        """Makes the correction that puts another value in its place."""
        return Correction(
            item=self.item, name=self.name[:2000], field=self.field, value=value, mode=self.mode
        )

    def rivals(self) -> list[str]:
        """Lists values that it might as easily have had: half and twice a figure, or another sort."""
        others: tuple[object, ...]
        if self.choices:
            others = _OTHER_CHOICES.get(self.field, self.choices)
        elif self.field == "weight":
            others = (Fraction(self.value) / 2, Fraction(self.value) * 2)
        elif self.field in ("dr", "dr_crushing", "hp"):
            others = (int(self.value) // 2, int(self.value) * 2 or 2)
        else:
            step = _STEPS.get(self.field, 1)
            others = (max(0, int(self.value) - step), int(self.value) + step)
        return [value for value in map(written, others) if value != self.value]


def item_guesses(item: Item) -> list[Guess]:
    """Lists all of an item's, its DR, HP and material too. One that all its modes share is listed once."""
    gear, found = item.gear, []
    figures = {
        "kind": "shield" if item.shield else item.weapon.kind if item.weapon else "none",
        **{field: getattr(gear, field, None) for field in _OF_GEAR},
        **{field: getattr(item, field) for field in ("material", "dr", "hp", "db_in_scores")},
    }
    for field, figure in figures.items():
        if field in item.guessed and (field == "kind" or item.breakable) and figure is not None:
            found.append(Guess(item.id, item.name, field, written(figure)))
    for field in CORRECTABLE["mode"] if item.breakable else ():
        values = {mode.id: _of_mode(item, mode, field) for mode in item.modes if field in mode.guessed}
        if len(values) == len(item.modes) and len(set(values.values())) == 1:
            values = {"": values.popitem()[1]}
        found += [Guess(item.id, item.name, field, value, mode) for mode, value in values.items() if value]
    return found


def _of_mode(item: Item, mode: Mode, field: str) -> str:
    weapon = item.weapon_in(mode)
    return written(weapon.min_st if weapon and field == "min_st" else getattr(mode, field))


def armor_guesses(armor: Armor) -> list[Guess]:
    """Lists those of one hit location."""
    outer = next(iter(armor.layers), None)
    figures = {
        "location": armor.location,
        "dr": armor.dr,
        "dr_crushing": armor.dr_against("cr"),
        "family": outer and outer.family,
        "flexible": outer and outer.flexible,
    }
    marks = {"family" if mark in FAMILY_MARKS else mark for mark in armor.guessed}
    return [
        Guess(armor.id, piece_on(armor), field, written(figure))
        for field, figure in figures.items()
        if field in marks and figure is not None
    ]


def armor_with_id(sheet: Sheet, thing: str) -> Armor | None:
    """Finds the hit location that has this id."""
    return next((armor for armor in sheet.armor if armor.id == thing), None)


def piece_on(armor: Armor) -> str:
    """Names the outermost piece that is worn on a location. Empty if there is none, or it has no name."""
    return next((layer.name for layer in armor.layers if layer.family != "natural"), "")


def trait_guesses(sheet: Sheet) -> list[Guess]:
    """Lists those about his traits."""
    traits = sheet.traits
    fields = (field for field in traits.guessed if field != "vulnerability")
    return [Guess(TRAITS, TRAITS, field, written(getattr(traits, field))) for field in fields] + [
        Guess(TRAITS, TRAITS, "vulnerability", written(one.multiplier), one.id)
        for one in traits.weaknesses
        if one.guessed
    ]


def all_guesses(sheet: Sheet) -> Iterator[Guess]:
    """Lists every guess on a sheet."""
    for item in distinct_items(sheet):
        yield from item_guesses(item)
    for armor in sheet.armor:
        yield from armor_guesses(armor)
    yield from trait_guesses(sheet)


def distinct_items(sheet: Sheet) -> list[Item]:
    """Lists his items, claws and spells too, with a weapon that can be thrown only once."""
    return [item for item in sheet.items if sheet.item(item.id) is item]


def suit_of(sheet: Sheet, armor: Armor, field: str) -> list[Armor]:
    """Finds the locations for which one answer about this field holds, since they have the same armor."""

    def likeness(one: Armor) -> object:
        outer = [(layer.family, layer.name) for layer in one.layers[:1]]
        is_guess = bool(piece_on(one)) or any(guess.field == field for guess in armor_guesses(one))
        return outer, is_guess, (one.dr, one.dr_against("cr")) if field.startswith("dr") else None

    if field == "location":
        return [armor]
    its_own = likeness(armor)
    return [one for one in sheet.armor if likeness(one) == its_own]
