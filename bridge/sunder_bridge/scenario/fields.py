"""The kinds of field in a scenario. Each says what it takes, for the error when it gets something else."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BeforeValidator, Field, PlainValidator

from sunder_bridge.scenario.faults import shown
from sunder_rules import DAMAGE_TYPES, Damage, DamageType, RulesError
from sunder_rules.model.damage import type_named
from sunder_rules.switches import either, word

T = TypeVar("T")

_MOST_POUNDS = _MOST_DR = 1_000_000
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


def _decimal(value: object, least: int, most: int) -> Fraction:
    if isinstance(value, bool) or not isinstance(value, int | float | str) or len(str(value)) > 30:
        raise ValueError
    # Through a float first, so that a text such as 1e999999999 is refused rather than worked out.
    if not least <= float(value) <= most:
        raise ValueError
    return Fraction(str(float(value)))


def decimal(least: int, most: int, what: str = "a number") -> tuple[Any, Any]:
    """Limit a field to the numbers in a range, and describe it so."""
    validator = PlainValidator(lambda value: _decimal(value, least, most))
    return validator, Field(description=f"{what} from {least:,} to {most:,}")


def _by_type(value: object, read: Callable[[object], T], takes: str) -> tuple[tuple[DamageType, T], ...]:
    if not isinstance(value, dict):
        raise ValueError
    figures: dict[DamageType, T] = {}
    for name, figure in value.items():
        if (kind := type_named(name)) is None:
            raise RulesError(
                f"has {name[:20]!r}, which is no damage type; the types are {', '.join(DAMAGE_TYPES)}"
            )
        if kind in figures:
            raise RulesError(f"names {kind} twice")
        try:
            if figure is not None:
                figures[kind] = read(figure)
        except ValueError:
            raise RulesError(f"takes {takes} for {kind}, not {shown(figure)}") from None
    return tuple(figures.items())


def _multiplier(value: object) -> Fraction:
    return _decimal(value, 1, 100)


def _dr(value: object) -> int:
    if (dr := _decimal(value, 0, _MOST_DR)).denominator != 1:
        raise ValueError
    return int(dr)


def _damage(value: object) -> Damage:
    if not isinstance(value, str):
        raise ValueError
    damage = Damage.parse(value)
    # A word that the rules don't know is only pointed out, but a figure among them would change the result.
    if stray := next(filter(_FIGURE.fullmatch, damage.unknown_words), None):
        raise RulesError(f"has {stray[:12]} after its type; write figures first, as in '2d+1x2 (2) cut'")
    return damage


Integer = Annotated[int, BeforeValidator(_no_truth_value)]
AnyCase = BeforeValidator(lambda value: word(value) if isinstance(value, str) else value)
AnyCasePhrase = BeforeValidator(
    lambda value: word(value).replace("_", " ") if isinstance(value, str) else value
)

Flag = Annotated[bool, Field(description="true or false")]
Name = Annotated[str, Field(max_length=200, description="text of up to 200 characters")]
Pounds = Annotated[Fraction, *decimal(0, _MOST_POUNDS, "pounds,")]
Multipliers = Annotated[
    tuple[tuple[DamageType, Fraction], ...],
    PlainValidator(lambda value: _by_type(value, _multiplier, "a number from 1 to 100")),
    Field(description='multipliers from 1 to 100 by damage type, such as {"cr": 2}'),
]
SplitDR = Annotated[
    tuple[tuple[DamageType, int], ...],
    PlainValidator(lambda value: _by_type(value, _dr, f"a whole number from 0 to {_MOST_DR:,}")),
    Field(description=f'DR from 0 to {_MOST_DR:,} by damage type, such as {{"pi": 18}}'),
]
DamageString = Annotated[Damage, PlainValidator(_damage), Field(description="damage such as '2d+1 cut'")]
Strength = Annotated[Integer, whole(1, 10_000)]
Attribute = Annotated[Integer, whole(1, 100)]
Level = Annotated[Integer, whole(-100, 100)]
HitPoints = Annotated[Integer, whole(1, 1_000_000)]
Amount = Annotated[Integer, whole(0, 1_000_000)]
