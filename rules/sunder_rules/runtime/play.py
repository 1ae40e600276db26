"""The resolver in play: each roll is made once, and the working is kept."""

from collections.abc import Callable
from typing import Any, Concatenate

from sunder_rules.model.damage import Formula
from sunder_rules.model.exchange import Exchange, Side
from sunder_rules.model.health import health_at
from sunder_rules.model.outcome import Figure, ItemOutcome, Outcome, Reminder, Rolled, SideOutcome, Step
from sunder_rules.model.rolls import Forced, Request, RollSpec, split_answer
from sunder_rules.model.success import Check, judge
from sunder_rules.runtime.dice import Dice
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import (
    EXCHANGE,
    THREE_DICE,
    Args,
    Note,
    Owner,
    Resolver,
    T,
    checked_path,
    request_for,
)
from sunder_rules.switches import Rules

_NO_FACTS: dict[str, Any] = {}


class _WaitingError(Exception):
    """Unwinds to the nearest consequence, when a roll has no answer yet."""


def read_total(answer: int | Forced, formula: Formula) -> int:
    """Turn an answer into a total. A forced one is the formula's highest or lowest."""
    if isinstance(answer, int):
        return answer
    return formula.highest if answer == "pass" else formula.lowest


def untouched(item: HeldItem) -> ItemOutcome:
    """Make the outcome of an item to which nothing happened."""
    return ItemOutcome(item.hp, item.max_hp, item.dr, item.state, item.remnant)


class Play(Resolver):
    """The resolver in play. A roll with no answer stops only the consequence that needs it."""

    def __init__(self, exchange: Exchange, rules: Rules, dice: Dice) -> None:
        super().__init__(exchange, rules)
        self._dice = dice
        self._facts: dict[str, dict[str, Any]] = {}
        self._rolls: list[Rolled] = []
        self._latest: dict[str, Rolled] = {}
        self._steps: list[Step] = []
        self._reminders: list[Reminder] = []
        self._waiting: list[Request] = []

    def test(
        self,
        spec: RollSpec,
        by: HeldItem | Side,
        target: int,
        reading: Callable[[Check], T],
        *,
        occurrence: int = 0,
        outright: int = 0,
        badly: int = 1,
    ) -> T:
        """Ask the dice for a success roll, and keep it."""
        request = request_for(spec, by, THREE_DICE, target, occurrence)
        answer, modifier = self._ask(request)
        target += modifier
        result = judge(answer, target, outright=outright, badly=badly)
        total, forced = (answer, None) if isinstance(answer, int) else (None, answer)
        rolled = self._latest[spec.name] = Rolled(
            request.name, spec, request.side, THREE_DICE, total, target, result, occurrence, forced
        )
        self._rolls.append(rolled)
        return reading(result)

    def roll(
        self,
        spec: RollSpec,
        by: HeldItem | Side,
        formula: Formula,
        reading: Callable[[int], T],
        *,
        occurrence: int = 0,
    ) -> T:
        """Ask the dice for a total, and keep it."""
        request = request_for(spec, by, formula, None, occurrence)
        answer, _ = self._ask(request)
        total = read_total(answer, formula)
        forced = None if isinstance(answer, int) else answer
        rolled = self._latest[spec.name] = Rolled(
            request.name, spec, request.side, formula, total, None, None, occurrence, forced
        )
        self._rolls.append(rolled)
        return reading(total)

    def _ask(self, request: Request) -> tuple[int | Forced, int]:
        answer = self._dice.roll(request)
        if answer is None:
            self._waiting.append(request)
            raise _WaitingError
        return split_answer(answer)

    def step(
        self, rule: Callable[Concatenate[Resolver, Args], T], /, *args: Args.args, **kwargs: Args.kwargs
    ) -> T:
        """Apply the rule, and give its answer."""
        return rule(self, *args, **kwargs)

    def consequence(
        self, rule: Callable[Concatenate[Resolver, Args], object], /, *args: Args.args, **kwargs: Args.kwargs
    ) -> None:
        """Apply the rule, as far as its rolls have answers."""
        try:
            rule(self, *args, **kwargs)
        except _WaitingError:
            return

    def put(self, owner: Owner, /, **facts: object) -> None:
        """Keep facts for the outcome."""
        path = checked_path(owner, facts)
        if path in self._facts:
            self._facts[path].update(facts)
        else:
            self._facts[path] = facts

    def note(
        self, note: Note, about: HeldItem | Side, roll: RollSpec | None = None, /, **figures: Figure
    ) -> None:
        """Keep a step for the working."""
        key, source, reveals, once = note
        side, slot = (about, None) if isinstance(about, str) else (about.side, about.slot)
        rolled = self._latest.get(roll.name) if roll else None
        step = Step(key, source, side, slot, figures, reveals[side], rolled)
        if not (once and step in self._steps):
            self._steps.append(step)

    def remind(self, reminder: Reminder) -> None:
        """Keep a reminder for the outcome."""
        self._reminders.append(reminder)

    def outcome(self) -> Outcome:
        """Gather all that has been put, rolled and noted so far."""
        facts = self._facts.get(EXCHANGE, _NO_FACTS)
        return Outcome(
            facts.get("result"),
            self._side("attacker"),
            self._side("defender"),
            facts.get("threshold"),
            tuple(self._rolls),
            tuple(self._steps),
            tuple(self._reminders),
            tuple(self._waiting),
        )

    def _side(self, side: Side) -> SideOutcome:
        fighter = self.fighter(side)
        fields: dict[str, Any] = dict(self._facts.get(side, _NO_FACTS))
        if fighter.current_hp is not None and "hp" not in fields:
            fields |= health_at(fighter, fighter.current_hp)
        for slot, item in self.items[side].items():
            facts = self._facts.get(item.path)
            fields[slot] = untouched(item)._replace(**facts) if facts else untouched(item)
        return SideOutcome(**fields)
