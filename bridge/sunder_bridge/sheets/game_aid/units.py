"""Tells a metric sheet from one in pounds. Game Aid keeps weights as bare numbers, in whichever they came."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from sunder_bridge.sheets.parse.figures import KILOGRAM, decimal, first_score, plain, pounds
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.sheets.rows import TraitRow

# The books' own rough conversion, which the translations use.
_GAME_KILOGRAM = Fraction(2)
_TOLERANCE = 0.08
_ROUNDING = 0.75
_BARE = re.compile(r"[\d., ]+")
_LIFTING_ST = re.compile(r"lifting st\w*\W*(\d{1,3})?")


def pounds_per_unit(actor: Mapping[str, Any], traits: Iterable[TraitRow]) -> Fraction:
    """Finds the sheet's unit of weight from its Basic Lift, which in pounds is ST x ST / 5 (B15)."""
    written = value_at(actor, "system.liftingmoving.basiclift")
    figure, as_pounds = decimal(written), pounds(written)
    if not figure or not as_pounds:
        return Fraction(1)
    if not _BARE.fullmatch(plain(written)):
        return KILOGRAM if abs(as_pounds / figure - KILOGRAM) < _TOLERANCE else Fraction(1)
    # Basic Lift is never worked out again, so it goes with the imported ST.
    st = first_score(*(value_at(actor, f"system.attributes.ST.{key}") for key in ("import", "value"))) or 0
    # Nearly every sheet is in pounds.
    if abs(Fraction(st**2, 5) / figure - 1) <= _TOLERANCE:
        return Fraction(1)
    lifting = st + sum(map(_lifting_st, traits))
    ratios = [Fraction(score**2, 5) / figure for score in (st, lifting)]
    errors = {unit: min(abs(ratio / unit - 1) for ratio in ratios) for unit in (KILOGRAM, _GAME_KILOGRAM)}
    unit = min(errors, key=errors.__getitem__)
    is_near = errors[unit] < _TOLERANCE
    is_exact = any(abs(Fraction(score**2, 5) / unit - figure) <= _ROUNDING for score in (st, lifting))
    return unit if is_near and (is_exact or not _is_in_the_table(figure)) else Fraction(1)


def _is_in_the_table(lift: Fraction) -> bool:
    """Whether it is the Basic Lift in pounds of some ST, as it is after ST has been edited."""
    st = round(float(lift * 5) ** 0.5)
    return lift == round(Fraction(st**2, 5))


def _lifting_st(trait: TraitRow) -> int:
    found = _LIFTING_ST.match(trait.name.lower())
    return trait.level or int(found[1] or 0) if found else 0


def in_pounds(written: object, unit: Fraction) -> Fraction | None:
    """Reads a weight, which is in the sheet's unit unless it names its own."""
    weight = pounds(written)
    if not weight or unit == 1 or not _BARE.fullmatch(plain(written)):
        return weight
    exact = (decimal(written) or weight) * unit
    # 1.361 kg was 3 lb before it was converted.
    quarters = Fraction(round(exact * 4), 4)
    return quarters if abs(quarters - exact) < exact / 100 else round(exact, 2) or exact
