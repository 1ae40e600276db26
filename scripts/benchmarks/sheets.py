"""Whether reading a sheet grows in step with its rows, in CPU time, which a busy machine disturbs less."""

from itertools import cycle, islice
from time import process_time
from typing import Any

from sunder_bridge import fighters
from sunder_bridge.sheets import DEFAULT_FORMAT, read_sheet

ROUNDS = 9


def measure() -> dict[str, float]:
    """Times the reading of the knight's sheet, and of one with 2,000 rows over one with 200."""
    actors = (hoarder(200), hoarder(2000), fighters.load("knight"))
    rounds = [[_seconds(actor) for actor in actors] for _ in range(ROUNDS)]
    small, large, knight = map(min, zip(*rounds, strict=True))
    return {"sheet_10x": large / small, "sheet_ms": knight * 1000}


def _seconds(actor: dict[str, Any]) -> float:
    start = process_time()
    read_sheet(actor)
    return process_time() - start


def hoarder(rows: int) -> dict[str, Any]:
    """Makes the knight with her equipment, attacks, skills and traits repeated under new names."""
    knight = fighters.describe("knight")

    def repeated(originals: list[Any]) -> list[tuple[Any, int]]:
        """Fills a quarter of the rows, and gives each with the number of its copy."""
        filled = islice(cycle(originals), rows // 4)
        return [(row, index // len(originals)) for index, row in enumerate(filled)]

    for key in ("equipment", "melee"):
        knight[key] = [row | {"name": f"{row['name']} {copy}"} for row, copy in repeated(knight[key])]
    for row in knight["equipment"]:
        row.pop("contains", None)
    skills = repeated(list(knight["skills"].items()))
    knight["skills"] = {f"{name} {copy}": level for (name, level), copy in skills}
    knight["traits"] = [f"{name} {copy}" for name, copy in repeated(knight["traits"])]
    return DEFAULT_FORMAT.export(knight)
