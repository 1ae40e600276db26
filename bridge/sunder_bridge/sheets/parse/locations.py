"""Reads the name of a hit location, and the rolls that find it."""

import re
from typing import NamedTuple, cast

from sunder_bridge.sheets.parse.figures import plain
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_rules import BodySide, Location

LIMBS: frozenset[Location] = frozenset({"arm", "leg", "hand", "foot"})
# The French article in `l'aile` is no L for left.
_ARTICLE = re.compile(r"\bl['’]", re.IGNORECASE)
_RANGE = re.compile(r"(?<!\d)(\d{1,2})(?: ?(?:-|to|\.\.) ?(\d{1,2}))?(?!\d)")
_TOTALS = frozenset(range(3, 19))


class PlaceName(NamedTuple):
    """What a location's name says, whatever its language."""

    location: Location | None
    part: str
    """The vocabulary's group, which tells a wing from an arm."""
    appendage: bool
    body_side: BodySide | None
    marks: frozenset[str]
    """What tells it from others of its kind, such as `hind`, or the numbers in `Leg 3-4`."""
    term: Term | None
    """The word that it was known by."""


def read_place(name: str, lexicon: Lexicon) -> PlaceName:
    """Reads a name such as `Left Arm`, `Pata Trasera` or `Leg 3-4`."""
    term = lexicon["location"].first(name)
    words = tokens(name)
    marks = {hit.term.value for hit in lexicon["position"].hits(words)}
    return PlaceName(
        cast(Location, term.value) if term else None,
        term.group if term else "",
        term is not None and term.appendage,
        side_named(name, lexicon),
        frozenset(marks | {word for word in words if word.isdecimal()}),
        term,
    )


def has_sides(location: str) -> bool:
    """Tells whether a body has a right and a left one."""
    return location in LIMBS or location == "eye"


def side_named(name: str, lexicon: Lexicon) -> BodySide | None:
    """Finds the side of the body that a name gives, unless it gives both."""
    sides = {term.value for term in lexicon["side"].terms(_ARTICLE.sub("", name))}
    return cast(BodySide, sides.pop()) if len(sides) == 1 else None


def read_rolls(written: object) -> tuple[int, ...]:
    """Reads the totals of 3d in `5`, `3-4` or `6-7&13-14`. A dash has none."""
    spans = _RANGE.findall(plain(written))
    totals = {total for low, high in spans for total in range(int(low), int(high or low) + 1)}
    return tuple(sorted(totals & _TOTALS))
