"""A hundred worlds on one server, each sending one roll a second at its own phase."""

import asyncio
import gc
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

import psutil

from scripts.benchmarks.parry import ParryDrill, p99, timed
from scripts.benchmarks.sheets import hoarder
from scripts.trials.process import ServerProcess
from sunder_bridge.demo.link import Link

WORLDS = 100
SECONDS = 22
COLD_SECONDS = 2
"""Each world's first exchange, in which its sheets are read for the first time."""
LARGE_ROWS = 2000


def measure() -> dict[str, float]:
    """Times rulings with 100 worlds playing, and reads the server's memory."""
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder) / "data") as server:
        return asyncio.run(_play_all(server))


async def _play_all(server: ServerProcess) -> dict[str, float]:
    drills = [ParryDrill(f"world {number}") for number in range(WORLDS)]
    for drill in drills:
        # Every table has characters of its own, which no other's cached reading can serve.
        for token in drill.world.tokens.values():
            token.actor.data["name"] += f" of {drill.world.name}"
    phases = Random(1)
    async with AsyncExitStack() as stack:
        links = [
            await stack.enter_async_context(Link(each.world, server.url, server.token)) for each in drills
        ]
        # A pause of this process's own collector would be counted against the server.
        gc.freeze()
        start = asyncio.get_running_loop().time()
        played = await asyncio.gather(
            *(_play(drill, link, start + phases.random()) for drill, link in zip(drills, links, strict=True))
        )
        gc.unfreeze()
        memory = _memory_mb(server)
        await _read_large_sheets(drills, links)
        memory_with_large_sheets = _memory_mb(server)
    return {
        "tables_100_p99_ms": p99([seconds for table in played for seconds in table[COLD_SECONDS:]]) * 1000,
        "tables_100_cold_p99_ms": p99([seconds for table in played for seconds in table]) * 1000,
        "rss_mb": memory,
        "rss_large_sheets_mb": memory_with_large_sheets,
    }


async def _read_large_sheets(drills: list[ParryDrill], links: list[Link]) -> None:
    """Has each world's knight attacked once more, now with a large sheet that no other has."""
    large = hoarder(LARGE_ROWS)
    for drill, link in zip(drills, links, strict=True):
        knight = drill.knight.actor
        knight.data, knight.sheet = large | {"name": knight.data["name"]}, None
        turn, attack, _ = drill.exchange()
        await link.play(turn)
        await timed(link, drill.frame(link, attack))


def _memory_mb(server: ServerProcess) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


async def _play(drill: ParryDrill, link: Link, start: float) -> list[float]:
    loop = asyncio.get_running_loop()
    samples: list[float] = []
    while len(samples) < SECONDS:
        turn, *rolls = drill.exchange()
        for roll in rolls:
            await asyncio.sleep(start + len(samples) - loop.time())
            if roll is rolls[0]:
                await link.play(turn)
            seconds, _ = await timed(link, drill.frame(link, roll))
            samples.append(seconds)
    return samples
