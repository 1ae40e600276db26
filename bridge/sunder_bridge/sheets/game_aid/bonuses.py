"""Reads the bonuses that Foundry Items give, such as `ST+2` and `DR+3 torso *arm`."""

import re
from fnmatch import fnmatchcase

_DR_BONUS = re.compile(r"DR *([+-]\d{1,4}) *([^\]\n]*)")
_ATTRIBUTE_BONUS = re.compile(r"^\W*(ST|DX|IQ|HT) *([+-]\d{1,3})", re.MULTILINE | re.IGNORECASE)
_MOST_DR_BONUSES = 200


def attribute_gain(written: str, attribute: str) -> int:
    """Adds up what some lines of bonuses give to an attribute."""
    return sum(
        int(amount) for which, amount in _ATTRIBUTE_BONUS.findall(written) if which.upper() == attribute
    )


def dr_bonuses(written: str) -> list[tuple[int, str]]:
    """Lists each bonus to DR, with its list of places."""
    return [(int(amount), places) for amount, places in _DR_BONUS.findall(written)[:_MOST_DR_BONUSES]]


def names_place(places: str, where: str) -> bool:
    """Tells whether a list of places, such as `*arm "left leg"`, takes in a location. None means all."""
    patterns = [quoted or bare for quoted, bare in re.findall(r'"([^"]*)"|(\S+)', places[:200].lower())]
    return not patterns or any(fnmatchcase(where.lower(), pattern) for pattern in patterns)
