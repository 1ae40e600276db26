"""A GM's corrections, which outrank both the sheet and our guesses."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.errors import Problem, SheetError
from sunder_bridge.sheets.model import Item, Mode
from sunder_bridge.sheets.parse.figures import cents, plain, pounds
from sunder_bridge.sheets.parse.lexicon import built_in, tokens
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.text.message import Message, term
from sunder_rules import Family, Location, Motion, PainThreshold, Quality, Tolerance, WeaponKind

Subject = Literal["weapon", "shield", "mode", "armor", "traits"]
ALL_ARMOR = "armor:all"
TRAITS = "traits"
"""What corrections of the character's traits have for an item."""
CONFIRMED = "confirmed"
"""The field of a record that only confirms a guess. Its `mode` says which, and its `value` what that was."""
MAX_POUNDS = 100_000


def is_armor_id(item_id: str) -> bool:
    """Tells whether an id names armor, and not an item."""
    return item_id.startswith("armor:")


class Correction(BaseModel):
    """One figure of one thing. Stored in actor flags, so a field or value that is not known is only reported.

    `item` is an item's or a hit location's `id`. `name` serves if that id is gone and only one item has it.
    `mode` is a mode's `id`, or empty for the whole item. Of two for the same field, the later wins.
    """

    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")

    item: Annotated[str, Field(min_length=1, max_length=200)]
    name: Annotated[str, Field(max_length=2000)] = ""
    field: Annotated[str, Field(min_length=1, max_length=50)]
    value: Annotated[str, Field(max_length=200)]
    mode: Annotated[str, Field(max_length=200)] = ""


_DOTTED_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?:,[0-9]{1,2})?")


class Takes(NamedTuple):
    """What a field takes: one of `choices`, or else what `hint` describes."""

    hint: Message
    read: Callable[[str], str | None]
    choices: tuple[str, ...] = ()


def _choice(choices: Iterable[str], synonyms: Mapping[str, str] | None = None) -> Takes:
    known = tuple(choices)

    def read(typed: str) -> str | None:
        word = "_".join(tokens(typed))
        return word if word in known else (synonyms or {}).get(word)

    return Takes(Message("list-either", others=known[:-1], last=known[-1]), read, known)


def _number(least: int, most: int) -> Takes:
    def read(typed: str) -> str | None:
        digits = plain(typed).removeprefix("+")
        return str(int(digits)) if digits.isdecimal() and least <= int(digits) <= most else None

    return Takes(Message("sheet-takes_number", least=least, most=most), read)


def _level(least: int, most: int) -> Takes:
    """A trait's level, the least of which is not to have it."""
    number = _number(least, most)

    def read(typed: str) -> str | None:
        return str(least) if plain(typed) in ("none", "off", "no") else number.read(plain(typed).lstrip("x/"))

    return Takes(Message("sheet-takes_level", least=least, most=most), read)


def _weight(typed: str) -> str | None:
    weight = pounds(typed)
    return written(weight) if weight and weight <= MAX_POUNDS else None


def written(value: object) -> str:
    """Writes a figure as a correction holds it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction):
        return f"{max(0.001, float(value)):.3f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value)


def _price(typed: str) -> str | None:
    # German and Portuguese cards write 1.200,50, and no price has three figures of cents.
    price = cents(typed.replace(".", "") if _DOTTED_THOUSANDS.fullmatch(typed.strip("$ ")) else typed)
    return None if price is None else f"{price // 100}.{price % 100:02}".removesuffix(".00")


_PRICE = Takes(Message("sheet-takes_price"), _price)
_FLAG = _choice(
    ("yes", "no"), {"true": "yes", "on": "yes", "y": "yes", "false": "no", "off": "no", "n": "no"}
)
_DR = _number(0, 10_000)
_GEAR = {
    "kind": _choice((*get_args(WeaponKind), "shield", "none"), {"mace": "axe", "club": "axe"}),
    "weight": Takes(Message("sheet-takes_weight"), _weight),
    "quality": _choice(get_args(Quality)),
    "material": _choice(group for group in built_in()["material"].groups if group != "none"),
    "dr": _DR,
    "hp": _number(1, 10_000),
    "unbreakable": _FLAG,
    "price": _PRICE,
}
_MODE = {
    "motion": _choice(get_args(Motion), {"swung": "swing", "sw": "swing", "thr": "thrust"}),
    "min_st": _number(1, 1000),
    "two_handed": _FLAG,
    "reach": _number(0, 100),
}
CORRECTABLE: Mapping[Subject, Mapping[str, Takes]] = {
    "weapon": _GEAR | _MODE,
    "shield": _GEAR | {"db": _number(0, 10), "db_in_scores": _FLAG, "rimmed": _FLAG, "buckler": _FLAG},
    "mode": _MODE,
    "armor": {
        "family": _choice(
            get_args(Family),
            {"cloth": "fibrous"} | dict.fromkeys(("scale", "chain", "chainmail", "chain_mail"), "mail"),
        ),
        "flexible": _FLAG,
        "dr": _DR,
        "dr_crushing": _DR,
        "natural": _DR,
        "location": _choice(get_args(Location)),
        "price": _PRICE,
    },
    "traits": {
        "vulnerability": _level(1, 10),
        "damage_reduction": _level(1, 1000),
        "hardened": _level(0, 6),
        "hard_to_kill": _level(0, 100),
        "hard_to_subdue": _level(0, 100),
        "tolerance": _choice(
            get_args(Tolerance), {"homogenous": "homogeneous", "none": "living", "off": "living"}
        ),
        "pain_threshold": _choice(get_args(PainThreshold), {"none": "normal", "off": "normal"}),
        **dict.fromkeys(("no_brain", "no_vitals", "unnatural", "defies_death", "left_handed", "male"), _FLAG),
    },
}
"""The fields of each kind of thing. A mode's field, set on a weapon, serves all its modes.

For armor, `dr` and `dr_crushing` are the location's totals, and `natural` is how much of that is not worn.
The `price` of armor is kept under ALL_ARMOR, with the name of the piece for a mode.
A `vulnerability` has its source for a mode. With no mode, it takes away those of the sheet.
"""
ANY_FIELD = {field: takes for fields in CORRECTABLE.values() for field, takes in fields.items()}


def check(subject: Subject, field: str, value: str) -> tuple[str, str]:
    """Puts a typed field and value in the form to store. Raises SheetError, saying what is taken."""
    fields = CORRECTABLE[subject]
    name = "_".join(tokens(field))
    if name not in fields:
        raise SheetError(Message("sheet-unknown_field", typed=repr(field[:40]), choices=tuple(fields)))
    read = fields[name].read(value[:200])
    if read is None:
        raise SheetError(
            Message("sheet-bad_value", field=caption_of(name), hint=fields[name].hint, typed=repr(value[:40]))
        )
    return name, read


def caption_of(field: str) -> Message:
    """Gives the label of a field's box on a card. An item's `hp` is its full HP, and not what is left."""
    return term("caption", "max_hp" if field == "hp" else field)


def subject_of(thing: Item | Armor, mode: Mode | None = None) -> Subject:
    """Names the kind of thing that this is, which decides the fields that can be corrected."""
    if isinstance(thing, Armor):
        return "armor"
    return "mode" if mode else "shield" if thing.shield else "weapon"


def correct(thing: Item | Armor, field: str, value: str, mode: Mode | None = None) -> Correction:
    """Makes a correction from what a GM typed. Raises SheetError."""
    field, value = check(subject_of(thing, mode), field, value)
    name = thing.where if isinstance(thing, Armor) else thing.name
    return Correction(item=thing.id, name=name, field=field, value=value, mode=mode.id if mode else "")


class CorrectionIndex:
    """One actor's corrections, checked and sorted by what they correct."""

    def __init__(self, corrections: Iterable[Correction], names: Mapping[str, str]) -> None:
        ids: dict[str, list[str]] = {}
        for item_id, name in names.items():
            ids.setdefault(name_key(name), []).append(item_id)
        self.problems: list[Problem] = []
        self._fields: dict[tuple[str, str], dict[str, str]] = {}
        for correction in (one for one in corrections if one.field != CONFIRMED):
            item, field = correction.item, correction.field
            namesakes = ids.get(name_key(correction.name), [])
            if item not in names and item != TRAITS and not is_armor_id(item) and len(namesakes) == 1:
                item = namesakes[0]
            value = ANY_FIELD[field].read(correction.value) if field in ANY_FIELD else None
            if value is None:
                message = Message("sheet-bad_correction", field=field, typed=repr(correction.value))
                self.problems.append(Problem(correction.name or item, message))
            else:
                self._fields.setdefault((item, name_key(correction.mode)), {})[field] = value

    def of(self, item_id: str, mode_id: str = "") -> dict[str, str]:
        """Gives the corrected values of an item, a hit location or one mode, by field."""
        return self._fields.get((item_id, mode_id and name_key(mode_id)), {})

    def by_mode(self, item_id: str, field: str) -> dict[str, str]:
        """Gives one field's corrected value for each mode that has one."""
        return {
            mode: fields[field]
            for (item, mode), fields in self._fields.items()
            if item == item_id and mode and field in fields
        }
