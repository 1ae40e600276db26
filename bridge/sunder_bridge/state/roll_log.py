"""The rolls that Sunder makes for a ruling, those that the GM sets, and those that wait on a button."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from sunder_rules import Answer, Forced, Modified, Request

WaitingRoll = tuple[str, str | None]
"""A roll's name, and the token that makes it."""


@dataclass(frozen=True, kw_only=True)
class OwnRoll:
    """A roll of the rules' that is a player's to make, with real dice."""

    token: str
    formula: str
    target: int | None = None
    message: str | None = None
    """Once he has made it."""
    modifier: int = 0
    """What his modifier bucket added to the target."""


@dataclass(frozen=True, kw_only=True)
class RollLog:
    """One ruling's rolls, by name. Each method gives a new log."""

    totals: Mapping[str, int | Forced] = field(default_factory=dict)
    """Sunder's own rolls and the GM's overrides, which win over the table's."""
    attempts: Mapping[str, int] = field(default_factory=dict)
    """How often each has been rerolled."""
    set_by_gm: tuple[str, ...] = ()
    waiting: tuple[WaitingRoll, ...] = ()
    own: Mapping[str, OwnRoll] = field(default_factory=dict)
    displaced: Mapping[str, int] = field(default_factory=dict)
    """The totals that forced verdicts have taken the place of."""

    def answer(self, name: str) -> Answer:
        """Gives a roll as the rules take it, or None if it has not been made."""
        total, own = self.totals.get(name), self.own.get(name)
        return Modified(total, own.modifier) if isinstance(total, int) and own and own.modifier else total

    def is_sunders(self, name: str) -> bool:
        """Tells whether Sunder's own dice made this roll."""
        by_a_player = name in self.own and self.own[name].message is not None
        return isinstance(self.totals.get(name), int) and name not in self.set_by_gm and not by_a_player

    def is_typed(self, name: str) -> bool:
        """Tells whether the GM gave this roll's total."""
        return name in self.set_by_gm and isinstance(self.totals.get(name), int)

    def left_to(self, token: str, name: str, request: Request) -> Self:
        """Notes that a roll is this token's player's to make."""
        own = OwnRoll(token=token, formula=str(request.formula), target=request.target)
        return replace(self, own={**self.own, name: own})

    def with_own(self, name: str, message: str, total: int, modifier: int) -> Self:
        """Adds a roll that was left to a player, as he made it."""
        made = replace(self.own[name], message=message, modifier=modifier)
        return replace(self.with_totals({name: total}), own={**self.own, name: made})

    def with_totals(self, totals: Mapping[str, int | Forced]) -> Self:
        """Adds rolls that have been made."""
        return replace(self, totals={**self.totals, **totals})

    def with_waiting(self, waiting: tuple[WaitingRoll, ...]) -> Self:
        """Says which rolls now wait on a button."""
        return replace(self, waiting=waiting)

    def overridden(self, totals: Mapping[str, int | Forced]) -> Self:
        """Sets rolls as the GM says."""
        return replace(self.with_totals(totals), set_by_gm=tuple(dict.fromkeys((*self.set_by_gm, *totals))))

    def forced(self, verdicts: Mapping[str, Forced]) -> Self:
        """Decides rolls as the GM says, and keeps their totals."""
        totals = {name: total for name in verdicts if isinstance(total := self.totals.get(name), int)}
        return replace(self.with_totals(verdicts), displaced={**self.displaced, **totals})

    def unforced(self, name: str) -> Self:
        """Lets a roll that was decided count as it fell again."""
        if isinstance(self.totals.get(name, 0), int):
            return self
        log = replace(self.without(name), set_by_gm=self.set_by_gm)
        return log.with_totals({name: self.displaced[name]}) if name in self.displaced else log

    def next_attempt(self, name: str) -> int:
        """Gives the number of a roll's next reroll."""
        return self.attempts.get(name, 0) + 1

    def rerolled(self, name: str, total: int) -> Self:
        """Puts a roll's next attempt in place of what stood."""
        return replace(
            self.with_totals({name: total}),
            attempts={**self.attempts, name: self.next_attempt(name)},
            set_by_gm=tuple(kept for kept in self.set_by_gm if kept != name),
            own={kept: replace(own, message=None) if kept == name else own for kept, own in self.own.items()},
        )

    def without(self, name: str) -> Self:
        """Forgets one roll, so that the table's counts again."""
        totals = {kept: total for kept, total in self.totals.items() if kept != name}
        displaced = {kept: total for kept, total in self.displaced.items() if kept != name}
        set_by_gm = tuple(kept for kept in self.set_by_gm if kept != name)
        return replace(self, totals=totals, displaced=displaced, set_by_gm=set_by_gm)

    def cleared(self) -> Self:
        """Forgets every roll. The attempts stay, so that a roll that the GM threw out does not come back."""
        return replace(self, totals={}, set_by_gm=(), own={}, displaced={})
