"""Counts duels, and estimates from the counts. Only whole numbers are summed, so order cannot matter."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from sunder_bridge.playtest.duel import DuelResult

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Estimate(NamedTuple):
    """A figure and its confidence interval, which is None when there is too little to go on."""

    value: float
    low: float | None
    high: float | None


def share(count: int, total: int) -> Estimate:
    """Estimate a share with Wilson's interval, which stays honest near 0 and 1."""
    center = (count + _Z**2 / 2) / (total + _Z**2)
    half = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return Estimate(count / total, center - half if count else 0.0, center + half if count < total else 1.0)


def mean(counts: Counter[int]) -> Estimate | None:
    """Estimate the mean of the counted values, or give None if there are none."""
    total = counts.total()
    if not total:
        return None
    first, second = (sum(value**power * count for value, count in counts.items()) for power in (1, 2))
    value = first / total
    # The normal interval flatters a handful of skewed samples.
    if total < 10:
        return Estimate(value, None, None)
    half = _Z * sqrt((total * second - first**2) / (total - 1)) / total
    return Estimate(value, value - half, value + half)


@dataclass(slots=True)
class Tally:
    """The counts from the duels under one set of rules."""

    winners: Counter[int | None] = field(default_factory=Counter)
    seconds: Counter[int] = field(default_factory=Counter)
    firsts: Counter[tuple[int, str, int]] = field(default_factory=Counter)
    """Duels by side, event and the second in which it first happened."""
    injuries: Counter[tuple[int, int]] = field(default_factory=Counter)
    """Duels by blunt and total injury."""

    @property
    def duels(self) -> int:
        """How many duels were counted."""
        return self.seconds.total()

    def count(self, result: DuelResult) -> None:
        """Count one duel."""
        self.winners[result.winner] += 1
        self.seconds[result.seconds] += 1
        self.injuries[result.blunt, result.injury] += 1
        for side, firsts in enumerate(result.firsts):
            for event, second in firsts.items():
                self.firsts[side, event, second] += 1

    def add(self, other: "Tally") -> None:
        """Add another tally's counts to these."""
        self.winners += other.winners
        self.seconds += other.seconds
        self.firsts += other.firsts
        self.injuries += other.injuries

    def wins(self, side: int | None) -> Estimate:
        """Estimate the share of duels that a side wins, or with None, that are draws."""
        return share(self.winners[side], self.duels)

    def when(self, side: int, event: str) -> Counter[int]:
        """Count the duels by the second in which an event first befell a side."""
        return Counter({at: count for (*what, at), count in self.firsts.items() if what == [side, event]})

    def how_often(self, side: int, event: str) -> Estimate:
        """Estimate the share of duels in which an event befalls a side."""
        return share(self.when(side, event).total(), self.duels)

    def blunt_share(self) -> Estimate | None:
        """Estimate blunt injury over all injury.

        Duels are the samples, since the blows of one are not independent.
        """
        pairs = self.injuries.items()
        blunt, whole = (sum(pair[index] * count for pair, count in pairs) for index in (0, 1))
        if not whole:
            return None
        value = blunt / whole
        if self.duels < 10:
            return Estimate(value, None, None)
        spread = sum((part * whole - total * blunt) ** 2 * count for (part, total), count in pairs)
        half = _Z * sqrt(spread * self.duels / (self.duels - 1)) / whole**2
        return Estimate(value, max(0.0, value - half), min(1.0, value + half))
