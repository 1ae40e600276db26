"""Every journal record and every actor's flags in the released samples, whichever folder holds them."""

from copy import deepcopy

from tests.released.worlds import RELEASED, read_sample

RECORDED_FLAGS = ("wear", "corrections", "own_corrections", "sightings")


def recorded_flags(flags):
    """Leaves out the flags that are made from these, and those that are the module's."""
    return {name: deepcopy(flags[name]) for name in RECORDED_FLAGS if flags.get(name)}


def frozen_records():
    """Each record with its key."""
    tables = [table for sample in _samples("records.json") for table in sample.values()]
    picked = [(key, record) for sample in _samples("picked.json.gz") for key, record in sample["records"]]
    return [*(pair for table in tables for pair in table.items()), *picked]


def frozen_flags():
    actors = []
    for world in (world for sample in _samples("worlds.json") for world in sample.values()):
        actors += [*world["actors"].values(), *(one["own"] for one in world["tokens"].values() if one["own"])]
    picked = [flags for sample in _samples("picked.json.gz") for flags in sample["flags"]]
    return [*filter(None, (recorded_flags(actor["flags"]) for actor in actors)), *picked]


def _samples(name):
    return [read_sample(name, path.parent) for path in sorted(RELEASED.glob(f"v*/{name}"))]
