"""What Game Aid itself adds to a roll, as a `SheetFormat` reports it."""

from collections.abc import Mapping, Set
from typing import Any, Literal, NamedTuple

Cause = Literal[
    "stunned",
    "prone",
    "kneeling",
    "crouching",
    "sitting",
    "crawling",
    "shock",
    "nauseated",
    "blind",
    "all_out_attack",
    "all_out_defense",
    "move_and_attack",
    "evaluate",
    "aim",
    "maneuver",
    "earlier_parry",
    "size",
    "low_target",
    "other",
]
Rolling = Literal["attack", "damage", "dodge", "parry", "block"]


class Situation(NamedTuple):
    """How a fighter stands: his values at the format's `live_paths`, and his status ids."""

    live: Mapping[str, Any]
    statuses: Set[str]


class Added(NamedTuple):
    """One modifier that Game Aid puts in the bucket by itself."""

    cause: Cause
    value: int
    label: str = ""
    """A user's own words for it, where its cause is `other`."""
    cap: int | None = None
    """The roll's target can be no higher than this."""
