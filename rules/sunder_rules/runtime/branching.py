"""The resolver for exact odds: a rule is run once for each way that its readings can fall.

Each consequence or step is solved once for its arguments, into the chance of each answer and, for each
answer, of each value of each fact. Its caller branches only on the answer, so independent consequences cost
their sum and not their product. Chances are counts of equally likely throws, out of a power of 6.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Concatenate, NamedTuple

from sunder_rules.model.damage import Formula
from sunder_rules.model.errors import TooManyWaysError
from sunder_rules.model.exchange import Exchange, Side
from sunder_rules.model.outcome import Figure, Reminder
from sunder_rules.model.rolls import RollSpec, split_answer
from sunder_rules.model.success import Check, check, judge
from sunder_rules.runtime.dice import Dice
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.play import read_total
from sunder_rules.runtime.resolver import (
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

Fact = str
"""An owner and one of its fields, as `defender.weapon.state`."""
Watcher = Callable[[str, str, object], Iterable[Fact]]
"""Names the further facts that become true when an owner's field is given a value."""

MOST_WORK = 40_000_000
"""How many counts one exchange may add up, in 10 to 20 seconds. Unlike a clock, it is the same anywhere."""
_TOO_MANY_WAYS = (
    "the dice can fall in too many ways for exact odds; give some of them in `dice`, "
    "or use fewer dice, hits (attack.hit_count) or follow-ups"
)
_WORK_OF_A_RUN = 100
_DICE_TO_A_COUNT = 300
"""The counts of many dice are long numbers, so each this many dice double, then triple, their cost."""


class Branch(NamedTuple):
    """One answer of a rule, with its chance.

    `ways` throws of `dice` dice give this answer. `facts` counts those of them that set each value.
    """

    answer: Any
    ways: int
    dice: int
    facts: dict[Fact, dict[Any, int]]
    size: int = 0
    """The work of adding its `facts` to another's."""


@lru_cache(maxsize=64)
def ways_to_roll(dice: int) -> tuple[tuple[int, int], ...]:
    """List each sum of faces, with the number of throws that give it."""
    ways = [1]
    for _ in range(dice):
        ways = [sum(ways[max(0, index - 5) : index + 1]) for index in range(len(ways) + 5)]
    return tuple(enumerate(ways, dice))


class _Path:
    """One run of a rule. It repeats the choices of the run before it, up to the last that has another."""

    __slots__ = ("depth", "dice", "effects", "forks", "taken", "ways", "work")

    def __init__(self, forks: list[list[Branch]], taken: list[int]) -> None:
        self.forks = forks
        self.taken = taken
        self.depth = 0
        self.ways = 1
        self.dice = 0
        self.work = _WORK_OF_A_RUN
        self.effects: list[Branch] = []

    @property
    def on_new_ground(self) -> bool:
        return self.depth == len(self.forks)

    def fork(self, branches: list[Branch]) -> None:
        self.forks.append(branches)
        self.taken.append(0)

    def follow(self) -> Any:
        branch = self.forks[self.depth][self.taken[self.depth]]
        self.depth += 1
        self.ways *= branch.ways
        self.dice += branch.dice
        if branch.facts:
            self.effects.append(branch)
            self.work += branch.size
        return branch.answer

    def successor(self) -> "_Path | None":
        forks, taken = self.forks, self.taken
        while forks and taken[-1] + 1 == len(forks[-1]):
            forks.pop()
            taken.pop()
        if not forks:
            return None
        taken[-1] += 1
        return _Path(forks, taken)


class Branching(Resolver):
    """The resolver for exact odds. It branches on every roll that `fixed` does not answer."""

    def __init__(self, exchange: Exchange, rules: Rules, fixed: Dice | None, watcher: Watcher) -> None:
        super().__init__(exchange, rules)
        self._fixed = fixed
        self._watcher = watcher
        self._solved: dict[Hashable, list[Branch]] = {}
        self._certain: dict[Hashable, Branch] = {}
        self._path = _Path([], [])
        self._work = 0

    def solve(
        self,
        rule: Callable[..., object],
        args: tuple[object, ...],
        kwargs: Mapping[str, object],
        *,
        answers: bool,
    ) -> list[Branch]:
        """Find a branch for each answer that the rule can give; or one for them all, without `answers`."""
        key = (rule, args, answers, *kwargs.items())
        branches = self._solved.get(key)
        if branches is None:
            caller = self._path
            by_answer: dict[object, list[_Path]] = {}
            path: _Path | None = _Path([], [])
            while path:
                self._path = path
                answer = rule(self, *args, **kwargs)
                by_answer.setdefault(answer if answers else None, []).append(path)
                self._work += path.work
                if self._work > MOST_WORK:
                    raise TooManyWaysError(_TOO_MANY_WAYS)
                path = path.successor()
            self._path = caller
            branches = self._solved[key] = [_merge(answer, paths) for answer, paths in by_answer.items()]
        return branches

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
        """Branch on each reading of a success roll."""
        path = self._path
        if path.on_new_ground:
            given = (
                self._fixed.roll(request_for(spec, by, THREE_DICE, target, occurrence))
                if self._fixed
                else None
            )
            if given is None:
                path.fork(_readings(3, lambda faces: reading(check(faces, target))))
            else:
                total, modifier = split_answer(given)
                path.fork(
                    [
                        Branch(
                            reading(judge(total, target + modifier, outright=outright, badly=badly)), 1, 0, {}
                        )
                    ]
                )
        answer: T = path.follow()
        return answer

    def roll(
        self,
        spec: RollSpec,
        by: HeldItem | Side,
        formula: Formula,
        reading: Callable[[int], T],
        *,
        occurrence: int = 0,
    ) -> T:
        """Branch on each reading of a total."""
        path = self._path
        if path.on_new_ground:
            given = (
                self._fixed.roll(request_for(spec, by, formula, None, occurrence)) if self._fixed else None
            )
            if given is None:
                path.fork(_readings(formula.dice, lambda faces: reading(formula.total(faces))))
            else:
                path.fork([Branch(reading(read_total(split_answer(given)[0], formula)), 1, 0, {})])
        answer: T = path.follow()
        return answer

    def step(
        self, rule: Callable[Concatenate[Resolver, Args], T], /, *args: Args.args, **kwargs: Args.kwargs
    ) -> T:
        """Branch on each answer that the rule can give."""
        path = self._path
        if path.on_new_ground:
            path.fork(self.solve(rule, args, kwargs, answers=True))
        answer: T = path.follow()
        return answer

    def consequence(
        self, rule: Callable[Concatenate[Resolver, Args], object], /, *args: Args.args, **kwargs: Args.kwargs
    ) -> None:
        """Take in the chances of all that the rule can do, without branching."""
        path = self._path
        if path.on_new_ground:
            path.fork(self.solve(rule, args, kwargs, answers=False))
        path.follow()

    def put(self, owner: Owner, /, **facts: object) -> None:
        """Record facts that are certain on this path."""
        key = (owner, *facts.items())
        branch = self._certain.get(key)
        if branch is None:
            path = checked_path(owner, facts)
            values: dict[Fact, dict[Any, int]] = {}
            for field, value in facts.items():
                values[f"{path}.{field}"] = {value: 1}
                for fact in self._watcher(path, field, value):
                    values[fact] = {True: 1}
            branch = self._certain[key] = Branch(None, 1, 0, values)
        self._path.effects.append(branch)

    def note(
        self, note: Note, about: HeldItem | Side, roll: RollSpec | None = None, /, **figures: Figure
    ) -> None:
        """Ignore a step, since odds keep no working."""

    def remind(self, reminder: Reminder) -> None:
        """Ignore a reminder, since odds keep none."""


def _readings(dice: int, reading: Callable[[int], object]) -> list[Branch]:
    counts: dict[object, int] = {}
    for faces, ways in ways_to_roll(dice):
        answer = reading(faces)
        counts[answer] = counts.get(answer, 0) + ways
    return [Branch(answer, ways, dice, {}) for answer, ways in counts.items()]


def _merge(answer: object, paths: list[_Path]) -> Branch:
    """Add up the paths that give one answer. As in play, the last effect to set a fact decides it."""
    dice = max([path.dice for path in paths])
    total = 0
    facts: dict[Fact, dict[Any, int]] = {}
    for path in paths:
        ways = path.ways * 6 ** (dice - path.dice)
        total += ways
        if len(paths) == len(path.effects) == 1 and ways == path.effects[0].ways:
            return Branch(answer, ways, dice, path.effects[0].facts, path.effects[0].size)
        undecided = dict.fromkeys(_contested(path.effects), ways)
        for effect in reversed(path.effects):
            # Exact, since the effect's own ways are a factor of the path's.
            whole_share = ways // effect.ways
            for fact, values in effect.facts.items():
                share = whole_share
                if fact in undecided:
                    share = undecided[fact] // effect.ways
                    if not share:
                        continue
                    undecided[fact] -= share * sum(values.values())
                counts = facts.get(fact)
                if counts is None:
                    counts = facts[fact] = {}
                for value, count in values.items():
                    counts[value] = counts.get(value, 0) + share * count
    return Branch(answer, total, dice, facts, sum(map(len, facts.values())) * (1 + dice // _DICE_TO_A_COUNT))


def _contested(effects: list[Branch]) -> set[Fact]:
    """The facts that more than one of them sets."""
    seen: set[Fact] = set()
    contested: set[Fact] = set()
    for effect in effects if len(effects) > 1 else ():
        contested |= seen.intersection(effect.facts)
        seen.update(effect.facts)
    return contested
