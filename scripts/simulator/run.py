"""Plays many fights, and adds up what the judge found."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from scripts.simulator.habits import Habits
from scripts.simulator.links import InProcess, Sunder
from scripts.simulator.skirmish import Skirmish
from sunder_bridge.demo.world import World
from sunder_bridge.state.interface import seeded_roller

EXCHANGES_A_FIGHT = 25


@dataclass
class Sums:
    """The sums of a run."""

    exchanges: int = 0
    right_writes: int = 0
    wrong_writes: int = 0
    """Made without a person's answer."""
    wrong_answered: int = 0
    """Wrong although a person had answered truthfully, or had pressed Apply."""
    wounds: int = 0
    unwritten_wounds: int = 0
    """Meant, with all their rolls made, and never written or offered rightly."""
    questions: int = 0
    unanswerable: int = 0
    """Questions on which no button told the truth."""
    exceptions: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)

    def add(self, fight: Skirmish) -> None:
        """Counts a fight that has been played."""
        room, judge = fight.room, fight.room.judge
        self.exchanges += fight.exchanges
        self.right_writes += judge.right_writes
        self.wrong_writes += sum(not fault.answered for fault in room.faults)
        self.wrong_answered += sum(fault.answered for fault in room.faults)
        missing = len(judge.unwritten())
        self.wounds += missing + judge.wounds_written
        self.unwritten_wounds += missing
        self.questions += len(room.questions)
        self.unanswerable += len(fight.answers.stumped)
        self.exceptions.update(fight.rolling.traces.excused)
        self.exceptions.update(judge.excused)
        self.mistakes.update(fight.slips.made)


def fights(
    seed: str, exchanges: int, *, tidy: bool = False, connect: Callable[[World], Sunder] | None = None
) -> Iterator[Skirmish]:
    """Plays fights until there have been that many exchanges. A server must have been given the same seed."""
    number = 0
    while exchanges > 0:
        number += 1
        fight = play_one(seed, number, min(exchanges, EXCHANGES_A_FIGHT), tidy=tidy, connect=connect)
        exchanges -= fight.exchanges
        yield fight


def play_one(
    seed: str,
    number: int,
    exchanges: int = EXCHANGES_A_FIGHT,
    *,
    tidy: bool = False,
    connect: Callable[[World], Sunder] | None = None,
) -> Skirmish:
    """Plays one fight of a run, which needs none of the others."""
    name = f"{'tidy' if tidy else 'untidy'}-{seed}-{number}"
    roller = seeded_roller(seed)
    habits = Habits.drawn(Random(f"{name}/habits"), tidy=tidy)
    fight = Skirmish(name, habits, connect or (lambda world: InProcess(world, roller)), roller)
    fight.play(exchanges)
    return fight


def tally(played: Iterable[Skirmish]) -> Sums:
    """Adds up a run."""
    sums = Sums()
    for fight in played:
        sums.add(fight)
    return sums
