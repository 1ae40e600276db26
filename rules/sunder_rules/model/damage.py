"""Dice and damage strings, as a character sheet writes them: `2d+1`, `2d–1 (2) cut`, `6dx2 cr dkb`."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from sunder_rules.model.errors import DamageError

DamageType = Literal["cr", "cut", "imp", "pi-", "pi", "pi+", "pi++", "burn", "cor", "tox", "fat"]
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
PIERCING = frozenset({"pi-", "pi", "pi+", "pi++"})

MAX_DICE = 200
MAX_ADDS = 10_000
MAX_MULTIPLIER = 1_000
NO_DIVISOR = Fraction(1)
IGNORES_DR = Fraction(1_000_000)

_TYPE_NAMES: dict[str, DamageType] = {
    **{name: name for name in DAMAGE_TYPES},
    "crush": "cr",
    "crushing": "cr",
    "cutting": "cut",
    "impaling": "imp",
    "piercing": "pi",
    "burning": "burn",
    "corrosion": "cor",
    "toxic": "tox",
    "fatigue": "fat",
}
_PLAIN_SIGNS = str.maketrans("–—−‑‒×*", "-----xx")
_DAMAGE = re.compile(
    r"(?:(?P<dice>[0-9]{1,9}) ?d6?|(?P<flat>[0-9]{1,9}))"
    r"(?P<adds>(?: ?[+-] ?[0-9]{1,9})*)"
    r"(?: ?x ?(?P<multiplier>[0-9]{1,9}))?"
    r"(?: ?\( ?(?P<divisor>[0-9]{0,6}[.,]?[0-9]{1,3}|∞|inf) ?\))?"
    r" ?(?P<type>[a-z]+(?:\+\+|[+-])?)\.?"
    r"(?P<words>(?:[ ,]+[^ ,]+)*),?"
)
# A divisor is also written after the type, as in `2d cut (2)`.
_LATE_DIVISOR = re.compile(r"^([^(]*[0-9d]) ?([a-ce-z][a-z]+(?:\+\+|[+-])?) ?(\( ?(?:[0-9.,]+|∞|inf) ?\))")


class Formula(NamedTuple):
    """Six-sided dice, plus adds, times a multiplier."""

    dice: int
    adds: int = 0
    multiplier: int = 1

    def total(self, faces: int) -> int:
        """Find the total when the dice's faces add up to `faces`."""
        return (faces + self.adds) * self.multiplier

    @property
    def lowest(self) -> int:
        """The lowest total."""
        return self.total(self.dice)

    @property
    def highest(self) -> int:
        """The highest total."""
        return self.total(6 * self.dice)

    @property
    def average(self) -> Fraction:
        """The mean total."""
        return Fraction(self.lowest + self.highest, 2)

    def __str__(self) -> str:
        text = f"{self.dice}d{self.adds:+}".removesuffix("+0") if self.dice else str(self.adds)
        return text if self.multiplier == 1 else f"{text}x{self.multiplier}"


class Damage(NamedTuple):
    """A damage roll and its type. With no dice, `adds` is a fixed amount."""

    dice: int
    adds: int = 0
    type: DamageType = "cr"
    multiplier: int = 1
    divisor: Fraction = NO_DIVISOR
    words: tuple[str, ...] = ()

    @staticmethod
    def parse(text: str) -> "Damage":
        """Read a damage string, whatever its case, spacing and dashes. Raises DamageError."""
        return _parse(text)

    @property
    def formula(self) -> Formula:
        """Its dice, adds and multiplier."""
        return Formula(self.dice, self.adds, self.multiplier)

    @property
    def average(self) -> Fraction:
        """The mean total of its roll, before the least that `basic` allows."""
        return self.formula.average

    def basic(self, total: int) -> int:
        """Find basic damage for a rolled total: never below 0 for crushing, or 1 for the rest (B378)."""
        return max(total, 0 if self.type == "cr" else 1)

    def __str__(self) -> str:
        divisor = "" if self.divisor == 1 else f"({divisor_text(self.divisor)})"
        return " ".join((f"{self.formula}{divisor}", self.type, *self.words))


def divisor_text(divisor: Fraction) -> str:
    """Write an armor divisor as a sheet does: `2`, `0.5` or `∞`."""
    if divisor >= IGNORES_DR:
        return "∞"
    whole, thousandths = divmod(round(divisor * 1000), 1000)
    return f"{whole}.{thousandths:03}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def _parse(text: str) -> Damage:
    shown = repr(text[:40])
    plain = " ".join(text.lower().translate(_PLAIN_SIGNS).split())
    found = _DAMAGE.fullmatch(_LATE_DIVISOR.sub(r"\1\3 \2", plain))
    if not found or found["type"] not in _TYPE_NAMES:
        raise DamageError(
            f"cannot read {shown} as damage; write dice, adds and a type, such as '2d+1 cut', "
            f"'2d-1 (2) imp' or '6dx2 cr dkb' (the types are {', '.join(DAMAGE_TYPES)})"
        )
    dice = int(found["dice"] or 0)
    adds = int(found["flat"] or 0) + sum(map(int, re.findall(r"[+-]\d+", found["adds"].replace(" ", ""))))
    multiplier = int(found["multiplier"] or 1)
    written = (found["divisor"] or "1").replace(",", ".")
    divisor = IGNORES_DR if written in ("∞", "inf") else min(Fraction(written), IGNORES_DR)
    if found["dice"] and not 1 <= dice <= MAX_DICE:
        raise DamageError(f"{shown} has {dice:,} dice; damage takes 1 to {MAX_DICE} dice")
    if not dice and adds < 0:
        raise DamageError(f"{shown} has no dice and comes to {adds:,}; fixed damage takes 0 or more")
    if abs(adds) > MAX_ADDS:
        raise DamageError(f"{shown} adds {adds:,}; damage takes adds of up to {MAX_ADDS:,} either way")
    if not 1 <= multiplier <= MAX_MULTIPLIER:
        raise DamageError(f"{shown} multiplies by {multiplier:,}; damage takes 1 to {MAX_MULTIPLIER:,}")
    if not divisor:
        raise DamageError(f"{shown} has an armor divisor of 0; it takes a number above 0, or ∞")
    words = tuple(found["words"].replace(",", " ").split())
    return Damage(dice, adds, _TYPE_NAMES[found["type"]], multiplier, divisor, words)
