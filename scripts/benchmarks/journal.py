"""How fast the journal grows, and whether a long one slows a ruling."""

import asyncio
import secrets
import shutil
import tempfile
from contextlib import closing
from copy import deepcopy
from itertools import cycle
from pathlib import Path
from statistics import median

import zstandard

from scripts.benchmarks.parry import ParryDrill
from scripts.trials.process import ServerProcess
from sunder_bridge.demo.link import Link
from sunder_bridge.journal.database import FILE_NAME, Database
from sunder_bridge.journal.world import WorldJournal
from sunder_bridge.table import MOST_RULINGS

PLAYED = 1000
ROUNDS = 10
PER_ROUND = 100


def measure() -> dict[str, float]:
    """Measures the journal's growth, and a ruling's time as it grows."""
    with tempfile.TemporaryDirectory() as temporary:
        short, long = Path(temporary) / "short", Path(temporary) / "long"
        drill = ParryDrill("bench")
        # The table's own state grows only until its undo history is full.
        before = _size_after(2 * MOST_RULINGS, drill, short)
        # The turn and the attack that lead up to each parry are counted in its cost.
        growth = (_size_after(PLAYED, drill, short) - before) / PLAYED
        shutil.copytree(short, long)
        drills = [_lengthened(short, drill, 10_000), _lengthened(long, drill, 100_000)]
        samples: tuple[list[float], list[float]] = ([], [])
        with ServerProcess(short, "--seed", "1") as first, ServerProcess(long, "--seed", "1") as second:
            for _ in range(ROUNDS):
                for each, server, seconds in zip(drills, (first, second), samples, strict=True):
                    seconds += asyncio.run(_round(each, server))
    return {"journal_10x": median(samples[1]) / median(samples[0]), "journal_kb": growth / 1000}


def _size_after(exchanges: int, drill: ParryDrill, folder: Path) -> int:
    with ServerProcess(folder, "--seed", "1") as server:
        for _ in range(exchanges // PER_ROUND):
            asyncio.run(_round(drill, server))
        server.stop()
    return (folder / FILE_NAME).stat().st_size


async def _round(drill: ParryDrill, server: ServerProcess) -> list[float]:
    async with Link(drill.world, server.url, server.token) as link:
        return [(await drill.ruling(link))[0] for _ in range(PER_ROUND)]


def _lengthened(folder: Path, drill: ParryDrill, rulings: int) -> ParryDrill:
    """Commits the played rulings over again under new ids, which takes far less time than playing on."""
    with closing(Database(folder)) as database:
        journal = WorldJournal(database, drill.world.name)
        bodies = cycle([zstandard.decompress(body) for (body,) in database.read("SELECT body FROM rulings")])
        for prior in range(drill.world.ruling, rulings):
            event, _, answer = next(bodies).partition(b"\n")
            event_id = secrets.token_hex(8)
            journal.commit(
                number=prior + 1, prior=prior, event_id=event_id, event=event, answer=answer, records={}
            )
    copy = deepcopy(drill)
    copy.world.ruling = rulings
    return copy
