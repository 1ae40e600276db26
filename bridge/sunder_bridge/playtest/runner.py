"""Spreads duels over the cores. Each duel has its own seed, so the cores' number changes nothing."""

import os
import signal
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import repeat
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from sunder_bridge.playtest.duel import Duel
from sunder_bridge.playtest.duelist import Plan
from sunder_bridge.playtest.tally import Tally
from sunder_bridge.sheets import Sheet
from sunder_rules import Rules

_BATCH = 200
# Fewer than this are over before another process could start.
_WORTH_A_PROCESS = 3 * _BATCH
_MOST_PROCESSES = 61  # Windows allows no more.


@dataclass(frozen=True, slots=True)
class Playtest:
    """The duels that were fought, as a tally for each set of rules."""

    plans: tuple[Plan, Plan]
    duels: int
    seed: int
    tallies: dict[str, Tally]
    switches: Mapping[str, object]


class _Batch(NamedTuple):
    name: str
    rules: Rules
    numbers: range


def cores() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    sheets: tuple[Sheet, Sheet],
    rule_sets: Mapping[str, Rules],
    duels: int,
    *,
    seed: int = 1,
    jobs: int | None = None,
    advance: Callable[[int], object] = lambda done: None,
    switches: Mapping[str, object] | None = None,
) -> Playtest:
    """Fight `duels` under each set of rules. `advance` hears of each batch; `switches` is only reported."""
    plans = (Plan.of(*sheets), Plan.of(*reversed(sheets)))
    batches = [
        _Batch(name, rules, range(start, min(start + _BATCH, duels)))
        for name, rules in rule_sets.items()
        for start in range(0, duels, _BATCH)
    ]
    processes = min(jobs or cores(), duels * len(rule_sets) // _WORTH_A_PROCESS, _MOST_PROCESSES)
    tallies = {name: Tally() for name in rule_sets}
    for batch, tally in zip(batches, _fight_all(batches, plans, seed, processes), strict=True):
        tallies[batch.name].add(tally)
        advance(tally.duels)
    return Playtest(plans, duels, seed, tallies, switches or {})


def _fight_all(batches: list[_Batch], plans: tuple[Plan, Plan], seed: int, processes: int) -> Iterator[Tally]:
    if processes <= 1:
        yield from map(_fight, batches, repeat(plans), repeat(seed))
        return
    # Spawned, since the progress bar has a thread. Ctrl+C is left to this process.
    pool = ProcessPoolExecutor(
        processes, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(_fight, batches, repeat(plans), repeat(seed))
    finally:
        pool.shutdown(cancel_futures=True)


def _fight(batch: _Batch, plans: tuple[Plan, Plan], seed: int) -> Tally:
    tally = Tally()
    for number in batch.numbers:
        tally.count(Duel(plans, batch.rules, Random(f"{seed}/{number}")).fight())
    return tally
