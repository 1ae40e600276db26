"""How many duels a playtest fights in a second, on all cores, starting its processes included."""

from time import perf_counter

from sunder_bridge import fighters
from sunder_bridge.cli.playtest import DEFAULT_FIGHTERS
from sunder_bridge.playtest.runner import run
from sunder_bridge.sheets import read_sheet
from sunder_rules import PRESETS

DUELS = 10_000


def measure() -> dict[str, float]:
    """Counts playtest duels a second."""
    one, other = (read_sheet(fighters.load(name)) for name in DEFAULT_FIGHTERS)
    start = perf_counter()
    run((one, other), PRESETS, DUELS // len(PRESETS))
    return {"duels_per_s": DUELS / (perf_counter() - start)}
