"""Finds a victim's own hit location for whatever a roll, a setting or a GM calls it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, get_args

from sunder_bridge.sheets.armor import STAND_INS, Armor, how_far_from_its_location
from sunder_bridge.sheets.model import Sheet
from sunder_bridge.sheets.parse.lexicon import built_in, tokens
from sunder_bridge.sheets.parse.locations import LIMBS, PlaceName, has_sides, read_place
from sunder_bridge.sheets.parse.text import name_key
from sunder_rules import BodySide, DamageType, Location

_SIDES: tuple[BodySide, ...] = get_args(BodySide)
_NO_SIDE = "either"
_NAMESAKE = re.compile(r"#(\d+)$")
_AIMED_ONLY: tuple[Location, ...] = ("vitals", "eye")
_LONGEST_KEPT = 100
"""A longer name is read each time, so that the cache stays small."""


class Place(NamedTuple):
    """Where a blow lands. For a part that he lacks, `armor` is its stand-in's."""

    location: Location
    body_side: BodySide | None
    armor: Armor | None
    doubtful: bool = False
    """What was written fits several of his locations, whose armor differs."""

    @property
    def key(self) -> str:
        """Text that `find_place` turns back into this place, such as `Left Arm` or `right Hand`."""
        row, side = self._row, self.body_side
        prefix = "" if side == (row.body_side if row else None) else f"{side or _NO_SIDE} "
        return f"{prefix}{_row_name(row) if row else self.location}{'?' if self.doubtful else ''}"

    @property
    def appendage(self) -> bool:
        """Whether it is a wing, tail or fin, which holds nothing and bears no weight."""
        return self._row is not None and self._row.appendage

    @property
    def _row(self) -> Armor | None:
        return self.armor if self.armor and self.armor.location == self.location else None


def find_place(sheet: Sheet, written: str) -> Place | None:
    """Finds his place by its name on his sheet, or in any known language. None if it names no place."""
    name = name_key(written[:2100])
    if place := _own_row(sheet, name):
        return place
    if name.endswith("?") and (place := find_place(sheet, name.rstrip("? "))):
        return place._replace(doubtful=True)
    asked = _read(name)
    if (location := asked.location) is None:
        return None
    if not has_sides(location) or name.startswith(f"{_NO_SIDE} "):
        asked = asked._replace(body_side=None)
    rows = _fitting_rows(sheet, location, asked, name)
    if asked.appendage and not any(row.appendage for row in rows):
        return None  # A tail is no leg, to one who has none.
    if not rows:
        return Place(location, asked.body_side, None)
    doubtful = has_sides(rows[0].location) and len(set(map(_protection, rows))) > 1
    one_side = doubtful or len({row.body_side for row in rows}) == 1
    side = asked.body_side or (rows[0].body_side if one_side and has_sides(location) else None)
    return Place(location, side, rows[0], doubtful)


def names_a_place(written: str) -> bool:
    """Tells whether this is some creature's hit location."""
    return _read(name_key(written[:2100])).location is not None


def places(sheet: Sheet) -> tuple[Place, ...]:
    """Lists his locations for a menu, in the sheet's order, with both sides of a row that serves two."""
    rows = [place for armor in sheet.armor for place in _places_of(armor, sheet)]
    had = {armor.location for armor in sheet.armor}
    others = (name for name in (_AIMED_ONLY if rows else get_args(Location)) if name not in had)
    return (*rows, *filter(None, (find_place(sheet, name) for name in others)))


def weakest_dr(sheet: Sheet, damage_type: DamageType | None) -> int:
    """Finds the least DR against a type of damage among the locations that a random blow can hit."""
    exposed = [armor for armor in sheet.armor if armor.rolls] or [
        armor for armor in sheet.armor if armor.location not in _AIMED_ONLY
    ]
    return min((armor.dr_against(damage_type) for armor in exposed), default=0)


def _places_of(armor: Armor, sheet: Sheet) -> Iterator[Place]:
    if armor.body_side or armor.appendage or armor.location not in LIMBS:
        yield Place(armor.location, armor.body_side, armor)
        return
    for side in _SIDES:
        place = Place(armor.location, side, armor)
        # A sheet may have a row for one side as well.
        if _own_row(sheet, name_key(place.key)) == place:
            yield place


def _row_name(armor: Armor) -> str:
    namesake = _NAMESAKE.search(armor.id)
    return f"{armor.where} ({namesake[1]})" if namesake else armor.where


def _row_named(sheet: Sheet, name: str) -> Armor | None:
    return next((armor for armor in sheet.armor if name_key(_row_name(armor)) == name), None)


def _own_row(sheet: Sheet, name: str) -> Place | None:
    if armor := _row_named(sheet, name):
        return Place(armor.location, armor.body_side, armor)
    side, _, rest = name.partition(" ")
    if side in (*_SIDES, _NO_SIDE) and (armor := _row_named(sheet, rest)):
        return Place(armor.location, side if side in _SIDES and has_sides(armor.location) else None, armor)
    return None


def _read(name: str) -> PlaceName:
    return _read_short(name) if len(name) <= _LONGEST_KEPT else read_place(name, built_in())


@lru_cache(maxsize=1024)
def _read_short(name: str) -> PlaceName:
    return read_place(name, built_in())


def _fitting_rows(sheet: Sheet, location: str, asked: PlaceName, name: str) -> list[Armor]:
    """The rows that fit a name best, or else those of the part that stands in for it."""
    rows = sorted(
        (armor for armor in sheet.armor if armor.location == location), key=how_far_from_its_location
    )
    if not rows and location in STAND_INS:
        stand_in = STAND_INS[location]
        return _fitting_rows(sheet, stand_in, _read(stand_in)._replace(body_side=asked.body_side), stand_in)
    words = set(tokens(name)) - set(_SIDES)
    preferences: tuple[Callable[[Armor], bool], ...] = (
        lambda armor: "location" not in armor.guessed,
        lambda armor: armor.appendage == asked.appendage,
        lambda armor: _read(armor.where).part == asked.part,
        lambda armor: asked.marks <= _read(armor.where).marks,
        lambda armor: asked.body_side is None or armor.body_side in (asked.body_side, None),
        lambda armor: asked.body_side is None or armor.body_side is not None,
        lambda armor: words == set(tokens(armor.where)) - set(_SIDES),
    )
    for prefers in preferences:
        rows = list(filter(prefers, rows)) or rows
    return rows


def _protection(armor: Armor) -> object:
    return tuple(layer._replace(name="") for layer in armor.layers), frozenset(armor.extra)
