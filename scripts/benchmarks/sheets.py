"""Whether reading a sheet grows in step with its rows, in CPU time, which a busy machine disturbs less."""

from itertools import cycle, islice
from time import process_time
from typing import Any

from sunder_bridge import fighters
from sunder_bridge.sheets import read_sheet

ROUNDS = 9


def measure() -> dict[str, float]:
    actors = (_hoarder(200), _hoarder(2000), fighters.load("knight"))
    rounds = [[_seconds(actor) for actor in actors] for _ in range(ROUNDS)]
    small, large, knight = map(min, zip(*rounds, strict=True))
    return {"sheet_10x": large / small, "sheet_ms": knight * 1000}


def _seconds(actor: dict[str, Any]) -> float:
    start = process_time()
    read_sheet(actor)
    return process_time() - start


def _hoarder(rows: int) -> dict[str, Any]:
    """The knight, with her equipment, attacks, skills and traits repeated under new names."""
    actor = fighters.load("knight")
    system = actor["system"]
    lists = (system["equipment"]["carried"], system["melee"], system["skills"], system["ads"])
    for listed in lists:
        originals = list(listed.values())
        listed.clear()
        for index, row in enumerate(islice(cycle(originals), rows // len(lists))):
            name = f"{row['name']} {index // len(originals)}"
            listed[f"{index:05}"] = row | {"name": name, "originalName": name, "uuid": name, "contains": {}}
    return actor
