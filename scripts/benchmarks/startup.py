"""From launching `sunder serve` to its listening, with the files in the system's cache."""

import tempfile
import time
from pathlib import Path
from statistics import median

from scripts.trials.process import ServerProcess

LAUNCHES = 7


def measure() -> dict[str, float]:
    """Times the server's start."""
    samples = []
    with tempfile.TemporaryDirectory() as folder:
        for _ in range(1 + LAUNCHES):
            started = time.perf_counter()
            with ServerProcess(Path(folder) / "data"):
                samples.append(time.perf_counter() - started)
    return {"start_s": median(samples[1:])}
