"""The target that a fighter's next roll would have, with all that Game Aid and Sunder add to it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sunder_bridge.protocol.events import Modifier
from sunder_bridge.rulings.modifiers import DefenseRollKind, OwedModifier, owed_to
from sunder_bridge.sheets import Mode
from sunder_bridge.sheets.situation import Added, Rolling, Situation
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message, Text, term
from sunder_rules.book.modifiers import adjusted_defense

_HALVE_DODGE = ("reeling", "very_tired")


class ScorePart(NamedTuple):
    """One modifier. Its `why` is a plain string only where it is a user's own words."""

    why: Text
    value: int


class Score(NamedTuple):
    """A roll's target, and how it comes about."""

    base: int
    parts: tuple[ScorePart, ...]
    ours: Mapping[str, int]
    """Those of the parts that Sunder puts in the bucket, by their ids."""
    cap: int | None = None
    bucket: tuple[Modifier, ...] = ()
    """Those of the parts that the roller has put there himself."""

    @property
    def total(self) -> int:
        """The target itself."""
        total = self.base + sum(part.value for part in self.parts)
        return total if self.cap is None else min(total, self.cap)

    def plus(self, why: Text, value: int) -> "Score":
        """Gives it with one more modifier."""
        return self._replace(parts=(*self.parts, ScorePart(why, value))) if value else self

    def with_bucket(self, bucket: Sequence[Modifier]) -> "Score":
        """Gives it with what the roller has put in the bucket."""
        parts = (ScorePart(one.label or term("counted", "other"), one.value) for one in bucket)
        return self._replace(parts=(*self.parts, *parts), bucket=tuple(bucket))


def _added(fighter: TokenState, roll: Rolling, mode: Mode | None, foe: TokenState | None) -> list[Added]:
    theirs = Situation(foe.view.live, foe.statuses) if foe else None
    return fighter.format.added_to(roll, mode, Situation(fighter.view.live, fighter.statuses), theirs)


def _score(base: int, added: list[Added], ours: Mapping[str, int], first: Iterable[ScorePart] = ()) -> Score:
    parts = [*first, *(ScorePart(one.label or term("counted", one.cause), one.value) for one in added)]
    parts += [ScorePart(term("modifier", key), value) for key, value in ours.items()]
    summed: dict[Text, int] = {}
    for why, value in parts:
        summed[why] = summed.get(why, 0) + value
    cap = min((one.cap for one in added if one.cap), default=None)
    return Score(base, tuple(ScorePart(why, value) for why, value in summed.items() if value), ours, cap)


def attack_score(
    fighter: TokenState, mode: Mode | None, foe: TokenState, owed: Iterable[OwedModifier]
) -> Score:
    """Works out an attack with this row, or with none, a punch at DX."""
    ours = owed_to(owed, "attack", mode.label if mode else "")
    return _score((mode and mode.level) or fighter.sheet.dx, _added(fighter, "attack", mode, foe), ours)


def damage_added(fighter: TokenState, mode: Mode | None) -> Score:
    """Works out what Game Aid adds to the damage of this row."""
    return _score(0, _added(fighter, "damage", mode, None), {})


def defense_score(
    fighter: TokenState, kind: DefenseRollKind, mode: Mode | None, owed: Iterable[OwedModifier]
) -> Score:
    """Works out a parry or block with this row, or with none, a dodge."""
    added, ours = _added(fighter, kind, mode, None), owed_to(owed, kind, mode.label if mode else "")
    if mode is None:
        return _score(fighter.sheet.dodge, added, ours, _to_dodge(fighter))
    return _score((mode.block if kind == "block" else mode.parry) or 0, added, ours)


def _to_dodge(fighter: TokenState) -> Iterator[ScorePart]:
    """Game Aid rolls its own figure for Dodge. That serves, unless it has yet to follow a status."""
    listed, shown = fighter.sheet.dodge, fighter.format.current_dodge(fighter.view.live)
    halving = [name for name in _HALVE_DODGE if fighter.has_condition(name)]
    found = [name for name in _HALVE_DODGE if fighter.format.statuses[name] in fighter.view.statuses]
    if shown is None or halving != found or (halving and shown >= listed):
        shown = listed
        for _ in halving:
            shown = adjusted_defense("dodge", shown, reeling=True)
    why = Message("list", items=tuple(term("counted", name) for name in halving or ["equipment"]))
    yield ScorePart(why, shown - listed)
