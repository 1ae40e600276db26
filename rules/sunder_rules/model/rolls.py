"""The kinds of roll, each declared once at the top of its rule's file, and the request for one."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, NamedTuple

from sunder_rules.model.damage import Formula
from sunder_rules.model.exchange import Side

Attribute = Literal["ST", "DX", "IQ", "HT"]
Forced = Literal["pass", "fail"]
"""Decides a success roll outright. Any other roll comes up at its highest (`pass`) or lowest (`fail`)."""


class Modified(NamedTuple):
    """A success roll made with modifiers of the table's own, which move its target."""

    total: int
    modifier: int


Answer = int | Forced | Modified | None
"""A total with adds and multiplier in it, a forced result, or None for "not yet"."""


def split_answer(answer: int | Forced | Modified) -> tuple[int | Forced, int]:
    """Give an answer's total or verdict, and what it adds to the target."""
    return answer if isinstance(answer, Modified) else (answer, 0)


# These are listed first, in this order. An outcome that is not among them needs no entry here.
_LISTED_FIRST = ("hit", "defended", "holds", "breaks", "keeps", "drops", "stands", "falls")

_declared: dict[str, "RollSpec"] = {}
ROLLS: Mapping[str, "RollSpec"] = _declared
"""Every declared roll, by its name."""


@dataclass(frozen=True, slots=True)
class RollSpec:
    """A kind of roll. Making one enters it in ROLLS, and raises ValueError if its name is taken."""

    name: str
    """The last part of the roll's full name: `break`, for `defender.weapon.break`."""
    _: KW_ONLY
    own_roll: bool = False
    """It is made against a character's own scores, so that character's player makes it."""
    based_on: Attribute = "DX"
    """The attribute that a player's success roll is shown under. Skills and defenses go under DX."""
    after_injury: bool = False
    """It follows from the injury, so it waits until that is applied."""
    forced_by: Mapping[str, Forced] = field(default_factory=dict, hash=False)
    """The outcomes that a GM can force, each with the verdict that it gives this roll."""
    per_side: bool = False
    """Both sides make it in one exchange, so its full name begins with the side."""
    victims: bool = False
    """Whoever is wounded makes it. That is seldom the attacker, so only his begins with the side."""

    def __post_init__(self) -> None:
        if self.name in _declared:
            raise ValueError(f"the roll {self.name!r} is declared twice; import the first declaration")
        _declared[self.name] = self


class Request(NamedTuple):
    """A roll that a rule needs. `occurrence` counts from 0 among the rolls of one name."""

    name: str
    """The full name, such as `grip`, `attacker.contest` or `defender.weapon.break`."""
    spec: RollSpec
    side: Side
    formula: Formula
    target: int | None = None
    occurrence: int = 0


def forced_outcomes() -> tuple[str, ...]:
    """List every outcome that some roll is forced by: the usual ones, then the rest in alphabetical order."""
    outcomes = {outcome for spec in ROLLS.values() for outcome in spec.forced_by}
    usual = [outcome for outcome in _LISTED_FIRST if outcome in outcomes]
    return (*usual, *sorted(outcomes.difference(usual)))
