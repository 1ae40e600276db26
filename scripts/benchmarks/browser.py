"""What people wait for: the shipped module in Chromium, on a Foundry that takes 100 ms for each call."""

import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from scripts.benchmarks.campaign import EXCHANGES, Campaign
from scripts.benchmarks.traffic import Recording, bytes_by_kind, is_card, is_roll, is_sheet
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from tests.foundry.rigged import RiggedDice
from tests.foundry.stage import Stage
from tests.foundry.table import Table

LATENCY_MS = 100


def measure() -> dict[str, float]:
    """Plays each exchange in a world with a long history, and gives the worst of each figure."""
    dice = RiggedDice()
    with tempfile.TemporaryDirectory() as folder, closing(Stage()) as stage:
        config = Config(data_dir=Path(folder), token="a-benchmark-token", make_roller=lambda _: dice)
        with listening_in_thread(config) as server, closing(Table(stage, 14, server, dice)) as table:
            campaign = Campaign(table)
            campaign.age()
            measured = [figures(campaign, name) for name in EXCHANGES]
            if table.errors():
                raise RuntimeError("\n".join(table.errors()))
    return {key: max(each[key] for each in measured) for key in measured[0]}


def figures(campaign: Campaign, name: str) -> dict[str, float]:
    """Plays an exchange twice: in rounds, for its round trips, and by the clock, for its times and size."""
    stepped, timed = Recording(campaign.table), Recording(campaign.table)
    campaign.play(name, lambda action: stepped.in_rounds(action, LATENCY_MS))
    campaign.play(name, lambda action: timed.by_the_clock(action, LATENCY_MS))
    sizes = bytes_by_kind([call for step in timed.steps for _, call in step])
    found = {
        "card_round_trips": _longest_wait(stepped, is_card),
        "sheets_round_trips": _longest_wait(stepped, is_sheet),
        "card_ms": _longest_wait(timed, is_card) * 1000,
        "sheets_written_ms": _longest_wait(timed, is_sheet) * 1000,
        "exchange_kb": sizes.total() / 1000,
    }
    print(f"  {name}: " + ", ".join(f"{key} {figure:.4g}" for key, figure in found.items()), file=sys.stderr)
    for kind, size in sizes.most_common():
        print(f"    {size / 1000:7.2f} KB  {kind}", file=sys.stderr)
    return found


def _longest_wait(recording: Recording, wanted: Callable[[dict[str, object]], bool]) -> float:
    """From a roll's arrival until the last such write that came of it, for the roll that waits longest."""
    waits = []
    for step in recording.steps:
        rolls = [at for at, call in step if is_roll(call)]
        waits += [at - rolls[0] for at, call in step if rolls and wanted(call)]
    return max(waits)
