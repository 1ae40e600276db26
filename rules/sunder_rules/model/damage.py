"""Dice and damage strings, as a character sheet writes them: `2d+1`, `2d–1 (2) cut`, `6dx2 cr dkb`."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, get_args

from sunder_rules.model.errors import DamageError

DamageType = Literal[
    "cr", "cut", "imp", "pi-", "pi", "pi+", "pi++", "burn", "cor", "tox", "fat", "kb", "dmg", "injury"
]
"""The last three are Game Aid's: knockback alone, and two names for damage of no particular kind."""
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)
PIERCING = frozenset({"pi-", "pi", "pi+", "pi++"})
KNOWN_WORDS = ("dkb", "nkb", "nw", "nbt", "tbb", "ex", "exp", "linked")
"""The words after a type that the rules know. Any other is named in the working, and left to the GM."""

MAX_DICE = 200
MAX_FOLLOW_UPS = 4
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
    "corrosive": "cor",
    "knockback": "kb",
    "toxic": "tox",
    "fatigue": "fat",
}
_PLAIN_SIGNS = str.maketrans("–—−‑‒×*", "-----xx")
_DAMAGE = re.compile(
    r"(?:(?P<dice>[0-9]{1,9}) ?d(?!mg)6?|(?P<flat>[0-9]{1,9}))"
    r"(?P<adds>(?: ?[+-] ?[0-9]{1,9})*)"
    r"(?: ?x ?(?P<multiplier>[0-9]{1,9}))?"
    r"(?: ?\( ?(?P<divisor>[0-9]{0,6}[.,]?[0-9]{1,3}|∞|inf) ?\))?"
    r" ?(?P<type>[a-z]+(?:\+\+|[+-])?)\.?"
    r"(?P<words>(?:[ ,]+[^ ,]+)*),?"
)
# A divisor is also written after the type, as in `2d cut (2)`.
_LATE_DIVISOR = re.compile(
    r"^([0-9dx +-]*?[0-9d]) ?(dmg|[a-ce-z][a-z]+(?:\+\+|[+-])?)\.?[ ,]*"
    r"(\( ?(?:[0-9.,]+|∞|inf) ?\))(?=\.?(?:[ ,]|$))"
)
_PER_DIE = re.compile(r" ?\( ?([+-] ?[0-9]{1,4}) ?(?:per |/ ?)d(?:ie)? ?\)")
# Between two digits, a bare comma is a decimal one.
_BEFORE_FOLLOW_UP = re.compile(
    r"(?:(?<=[^0-9 ])(?: ?, ?| \+ )|(?<=[0-9]) ?, )(?=(?:follow-?up |linked )?[0-9])"
)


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
    follow_ups: tuple["Damage", ...] = ()
    """What it carries (B381). One with the word `linked` strikes beside it instead."""

    @staticmethod
    def parse(text: str) -> "Damage":
        """Read a damage string, whatever its case, spacing and dashes. Raises DamageError."""
        # Long text is kept out of the cache, whose bound is a count.
        return _parse(text) if len(text) <= 100 else _parse.__wrapped__(text)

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
        return max(total, 0 if self.type in ("cr", "kb") else 1)

    @property
    def wounds(self) -> bool:
        """Whether it can injure at all, and not only push."""
        return self.type != "kb" and "nw" not in self.words

    @property
    def explodes(self) -> bool:
        """Whether it is marked as an explosion."""
        return "ex" in self.words or "exp" in self.words

    @property
    def unknown_words(self) -> tuple[str, ...]:
        """The words after its type, or a follow-up's, that the rules do not know."""
        if not (self.words or self.follow_ups):
            return ()
        words = (word for part in (self, *self.follow_ups) for word in part.words)
        return tuple(dict.fromkeys(word for word in words if word not in KNOWN_WORDS))

    def __str__(self) -> str:
        rest = " ".join((self.type, *self.words))
        carrier = f"{self.formula} {rest}"
        # A divisor of 1 is written out where a word would otherwise be read as one.
        if self.divisor != 1 or _LATE_DIVISOR.match(carrier):
            carrier = f"{self.formula}({divisor_text(self.divisor)}) {rest}"
        return ", ".join((carrier, *map(str, self.follow_ups)))


def type_named(name: str) -> DamageType | None:
    """Find a type of damage by its abbreviation or its full name."""
    return _TYPE_NAMES.get(name.strip().lower().translate(_PLAIN_SIGNS))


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
    parts: list[str] = []
    for part in _BEFORE_FOLLOW_UP.split(plain):
        lead, _, rest = part.partition(" ")
        meant = {"linked": f"{rest} linked", "follow-up": rest, "followup": rest}.get(lead, part)
        if not parts or _match(meant):
            parts.append(meant if parts else part)
        else:
            parts[-1] += f" {part}"
    if len(parts) > 1 + MAX_FOLLOW_UPS:
        raise DamageError(f"{shown} has {len(parts) - 1} follow-ups; damage takes up to {MAX_FOLLOW_UPS}")
    carrier, *follow_ups = (_parse_one(part, shown) for part in parts)
    return carrier._replace(follow_ups=tuple(follow_ups))


def _match(plain: str) -> re.Match[str] | None:
    found = _DAMAGE.fullmatch(_LATE_DIVISOR.sub(r"\1\3 \2", _PER_DIE.sub("", plain, count=1)))
    return found if found and found["type"] in _TYPE_NAMES else None


def _parse_one(plain: str, shown: str) -> Damage:
    if not (found := _match(plain)):
        raise DamageError(
            f"cannot read {shown} as damage; write dice, adds and a type, such as '2d+1 cut', "
            f"'2d-1 (2) imp' or '6dx2 cr dkb' (the types are {', '.join(DAMAGE_TYPES)})"
        )
    dice = int(found["dice"] or 0)
    adds = int(found["flat"] or 0) + sum(map(int, re.findall(r"[+-]\d+", found["adds"].replace(" ", ""))))
    if per_die := _PER_DIE.search(plain):
        adds += dice * int(per_die[1].replace(" ", ""))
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
    words = tuple(word for word in found["words"].replace(",", " ").split() if word != "+")
    return Damage(
        dice, adds, _TYPE_NAMES[found["type"]], multiplier, NO_DIVISOR if divisor == 1 else divisor, words
    )
