"""A ruling's round trip beside a bare echo of the same bytes, in alternating rounds."""

import asyncio
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from websockets.asyncio.client import connect

from scripts.benchmarks.parry import ParryDrill, p99
from scripts.trials.process import ServerProcess
from sunder_bridge.demo.link import Link

ROUNDS = 20
PER_ROUND = 100


def measure() -> dict[str, float]:
    """Times a ruling, beside a bare echo."""
    command = [sys.executable, "-m", "scripts.benchmarks.echo"]
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder) / "data", "--seed", "1") as server,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as echo,
    ):
        try:
            port = next(iter(echo.stdout or ())).strip()
            rulings, echoes = asyncio.run(_alternate(server, f"ws://127.0.0.1:{port}"))
        finally:
            echo.kill()
    return {
        "ruling_vs_echo": median(rulings) / median(echoes),
        "ruling_p99_ms": p99(rulings) * 1000,
        "ruling_ms": median(rulings) * 1000,
        "echo_ms": median(echoes) * 1000,
    }


async def _alternate(server: ServerProcess, echo_url: str) -> tuple[list[float], list[float]]:
    drill = ParryDrill("bench")
    rulings, echoes = [], []
    async with connect(echo_url, compression=None, proxy=None) as echo:
        for _ in range(1 + ROUNDS):
            # A connection to each round keeps the run within the server's rate limit.
            async with Link(drill.world, server.url, server.token) as link:
                played = [await drill.ruling(link) for _ in range(PER_ROUND)]
            for seconds, frame in played:
                rulings.append(seconds)
                started = time.perf_counter()
                await echo.send(frame, text=True)
                await echo.recv(decode=False)
                echoes.append(time.perf_counter() - started)
    # The first round warms both up.
    return rulings[PER_ROUND:], echoes[PER_ROUND:]
