"""The kinds of field in a scenario. Each says what it takes, for the error when it gets something else."""

import re
from fractions import Fraction
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field, PlainValidator

from sunder_rules import Damage, RulesError
from sunder_rules.switches import either, word

_MOST_POUNDS = 1_000_000
_FIGURE = re.compile(r"[-+x][0-9]+|\([0-9.]+\)")


def _no_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError
    return value


def whole(least: int, most: int) -> Any:
    """Limit a field to the whole numbers in a range, and describe it so."""
    return Field(ge=least, le=most, description=f"a whole number from {least:,} to {most:,}")


def one_of(choices: object) -> Any:
    """Describe a field by the values of a Literal."""
    return Field(description=either(list(get_args(choices))))


def _pounds(value: object) -> Fraction:
    if isinstance(value, bool) or not isinstance(value, int | float | str) or len(str(value)) > 30:
        raise ValueError
    # Through a float first, so that a text such as 1e999999999 is refused rather than worked out.
    if not 0 <= float(value) <= _MOST_POUNDS:
        raise ValueError
    return Fraction(str(float(value)))


def _damage(value: object) -> Damage:
    if not isinstance(value, str):
        raise ValueError
    damage = Damage.parse(value)
    # Words that the rules don't know are passed over, and a figure among them must not be lost that way.
    if stray := next(filter(_FIGURE.fullmatch, damage.words), None):
        raise RulesError(f"has {stray[:12]} after its type; write figures first, as in '2d+1x2 (2) cut'")
    return damage


Integer = Annotated[int, BeforeValidator(_no_truth_value)]
AnyCase = BeforeValidator(lambda value: word(value) if isinstance(value, str) else value)
AnyCasePhrase = BeforeValidator(
    lambda value: word(value).replace("_", " ") if isinstance(value, str) else value
)

Flag = Annotated[bool, Field(description="true or false")]
Name = Annotated[str, Field(max_length=200, description="text of up to 200 characters")]
Pounds = Annotated[
    Fraction, PlainValidator(_pounds), Field(description=f"pounds, from 0 to {_MOST_POUNDS:,}")
]
DamageString = Annotated[Damage, PlainValidator(_damage), Field(description="damage such as '2d+1 cut'")]
Strength = Annotated[Integer, whole(1, 10_000)]
Attribute = Annotated[Integer, whole(1, 100)]
Level = Annotated[Integer, whole(-100, 100)]
HitPoints = Annotated[Integer, whole(1, 1_000_000)]
Amount = Annotated[Integer, whole(0, 1_000_000)]
