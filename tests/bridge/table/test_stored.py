"""Every key that a release has stored survives loading and dumping, and none can be lost in silence."""

import json
from pathlib import Path

import pytest

from sunder_bridge.state.exchange_data import InjuryState
from sunder_bridge.state.stored.records import dump, load

RELEASED = Path(__file__).parents[2] / "released"
WORLDS = json.loads((RELEASED / "v1/records.json").read_text(encoding="utf-8"))
RECORDS = [(key, record) for records in WORLDS.values() for key, record in records.items()]


def leaves(value, path=()):
    """Each plain value, or empty list or object, with the keys that lead to it."""
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    found = [leaf for key, child in children for leaf in leaves(child, (*path, key))]
    return found or [(path, value)]


def at(value, path):
    for key in path:
        value = value[key]
    return value


def reloaded(key, record):
    return json.loads(dump(load(key, json.dumps(record).encode())))


def with_one_injury_flag(record):
    return record | {"applied": False, "unapplied": False} if record.get("elsewhere") else record


def test_every_released_key_keeps_its_value():
    for key, record in RECORDS:
        again = reloaded(key, record)
        for path, value in leaves(with_one_injury_flag(record)):
            assert at(again, path) == value, (key, path)


def test_a_hit_that_was_stored_as_both_sunders_and_game_aids_is_game_aids():
    both = [(key, record) for key, record in RECORDS if record.get("applied") and record.get("elsewhere")]
    assert both
    assert {load(key, json.dumps(record).encode()).injury for key, record in both} == {
        InjuryState.IN_GAME_AID
    }


def test_a_record_with_any_key_renamed_is_refused():
    # These hold names of dice and switches, not keys of the format.
    free = {"dice", "attempts", "switches"}
    tried = set()
    for key, record in RECORDS:
        paths = {path[: depth + 1] for path, _ in leaves(record) for depth in range(len(path))}
        for *parents, name in paths:
            holder = at(record, parents)
            place = (key.partition(":")[0], *(part for part in parents if isinstance(part, str)), name)
            kind = (record.get("type"), isinstance(holder, dict) and holder.get("kind"))
            if isinstance(name, int) or free.intersection(parents) or (place, kind) in tried:
                continue
            tried.add((place, kind))
            renamed = json.loads(json.dumps(record))
            at(renamed, parents)["renamed"] = at(renamed, parents).pop(name)
            with pytest.raises(ValueError, match=r"renamed|tag|no kind"):
                load(key, json.dumps(renamed).encode())
    assert len(tried) > 200


@pytest.mark.parametrize(
    ("key", "stored"), [("head", b"[]"), ("head", b"{"), ("notes", b"{}"), ("head", b'{"version": 99}')]
)
def test_what_is_no_record_is_refused(key, stored):
    with pytest.raises(ValueError, match=r"record|data"):
        load(key, stored)
