"""Plays fights, several at a time, until enough faults have struck."""

import multiprocessing
import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

if TYPE_CHECKING:
    from scripts.trials.module_faults.trial import FightTrial

SPARE_FIGHTS = 20


class RunPlan(NamedTuple):
    """What all the fights of a run share."""

    seed: str
    kinds: Sequence[str]
    aim: str
    checkout: Path | None
    """Whose module and server are tried, if not this one's."""


def trials(plan: RunPlan, faults: int, jobs: int, only: int | None = None) -> Iterator["FightTrial"]:
    """Gives each fight as it ends. A fight depends only on the seed and its number."""
    if plan.checkout:
        os.environ["SUNDER_MODULE"] = str(plan.checkout / "foundry-module")
    # Each fight is sure to have a fault, unless they are aimed at a write that never comes.
    numbers = iter(range(faults + SPARE_FIGHTS) if only is None else [only])
    context, busy, workers, struck = multiprocessing.get_context("spawn"), [], [], 0
    for _ in range(jobs if only is None else 1):
        near, far = context.Pipe()
        workers.append(context.Process(target=_work, args=(plan, far)))
        workers[-1].start()
        far.close()
        near.send(next(numbers))
        busy.append(near)
    while busy:
        for pipe in cast("list[Connection]", wait(busy)):
            trial = pipe.recv()
            struck += trial.faults.total()
            yield trial
            number = next(numbers, None) if struck < faults else None
            pipe.send(number)
            if number is None:
                busy.remove(pipe)
    for worker in workers:
        worker.join()


def _work(plan: RunPlan, pipe: Connection) -> None:
    """Each worker has a browser and a server of its own."""
    from scripts.trials.module_faults.trial import try_fight
    from scripts.trials.process import ServerProcess
    from tests.foundry.bare_stage import BareStage

    source = (
        os.pathsep.join(str(plan.checkout / part) for part in ("bridge", "rules")) if plan.checkout else ""
    )
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder) / "data", "--seed", plan.seed, env={"PYTHONPATH": source}) as server,
        closing(BareStage()) as stage,
    ):
        while (number := pipe.recv()) is not None:
            pipe.send(try_fight(stage, server, f"{plan.seed}/{number}", plan.kinds, plan.aim))
