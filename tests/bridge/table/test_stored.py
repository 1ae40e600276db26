"""Every key that a release has stored survives loading and dumping, and none can be lost in silence."""

import json
from typing import get_args

import pytest

from sunder_bridge.state.exchange_data import InjuryState
from sunder_bridge.state.stored.flags import dump_corrections, dump_sightings, dump_wear, load_flags
from sunder_bridge.state.stored.records import dump, load
from sunder_bridge.state.stored.text import StoredMessage
from sunder_bridge.text.catalog import english
from sunder_rules import DefenseKind
from tests.released.census import Choice, Key, Used, all_marks, marks_of_flags, marks_of_record
from tests.released.frozen import frozen_flags, frozen_records

RECORDS, FLAGS = frozen_records(), frozen_flags()
ADD_A_SAMPLE = (
    "No released sample holds these, so nothing would notice if they were renamed or lost. Add play that "
    "stores them, and freeze it in a new folder: see 'Samples of a later format' in tests/released/README.md."
)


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


def as_it_is_kept(record):
    """Its version rises, and of two injury flags only one stays."""
    kept = {key: value for key, value in record.items() if key != "version"}
    return kept | {"applied": False, "unapplied": False} if record.get("elsewhere") else kept


def messages_in(value):
    if isinstance(value, dict) and value.keys() == {"key", "figures"}:
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from messages_in(inner)


@pytest.fixture(scope="module")
def unsampled():
    held = [marks_of_record(key, record) for key, record in RECORDS] + list(map(marks_of_flags, FLAGS))
    return all_marks().difference(*held)


def test_every_released_key_keeps_its_value():
    for key, record in RECORDS:
        again = reloaded(key, record)
        for path, value in leaves(as_it_is_kept(record)):
            assert at(again, path) == value, (key, path)


def test_every_released_flag_is_written_back_as_it_was():
    for flags in FLAGS:
        loaded = load_flags(flags, "Knight")
        again = {
            "wear": dump_wear(loaded.wear),
            "corrections": dump_corrections(loaded.corrections),
            "own_corrections": dump_corrections(loaded.own_corrections),
            "sightings": dump_sightings(loaded.sightings),
        }
        assert {name: entries for name, entries in again.items() if entries} == flags


def test_every_released_message_can_still_be_said():
    """A figure that a sentence lacks gives a CatalogWarning, which fails any test."""
    messages = [StoredMessage(**one).load() for _, record in RECORDS for one in messages_in(record)]
    assert messages
    for message in messages:
        assert english().has(message.key), message.key
        english().say(message)


def test_every_key_of_every_stored_form_is_in_a_released_sample(unsampled):
    assert sorted(mark for mark in unsampled if isinstance(mark, Key)) == [], ADD_A_SAMPLE


def test_every_stored_key_is_off_its_default_in_a_released_sample(unsampled):
    assert sorted(mark for mark in unsampled if isinstance(mark, Used)) == [], ADD_A_SAMPLE


def test_every_choice_that_play_can_store_is_in_a_released_sample(unsampled):
    # No roll and no declaration is of this kind of defense. Only the rules use it.
    never_stored = Choice("none", get_args(DefenseKind))
    choices = {mark for mark in unsampled if isinstance(mark, Choice)}
    assert sorted(choices - {never_stored}) == [], ADD_A_SAMPLE


def test_a_hit_that_was_stored_as_both_sunders_and_game_aids_is_game_aids():
    both = [(key, record) for key, record in RECORDS if record.get("applied") and record.get("elsewhere")]
    assert both
    assert {load(key, json.dumps(record).encode()).injury for key, record in both} == {
        InjuryState.IN_GAME_AID
    }


def test_a_record_with_any_key_renamed_is_refused():
    # The keys in these are names, such as those of dice, switches and tokens, and no part of the format.
    free = {"dice", "attempts", "displaced", "luck", "switches", "adjustments", "deaths", "item_names"}
    free |= {"figures", "values", "settings"}
    keyed_by_name = {"own", "tokens"}
    tried = set()
    for key, record in RECORDS:
        paths = {path[: depth + 1] for path, _ in leaves(record) for depth in range(len(path))}
        for *parents, name in paths:
            holder = at(record, parents)
            place = (key.partition(":")[0], *(part for part in parents if isinstance(part, str)), name)
            kind = (record.get("type"), isinstance(holder, dict) and holder.get("kind"))
            is_a_name = free.intersection(parents) or keyed_by_name.intersection(parents[-1:])
            if isinstance(name, int) or is_a_name or (place, kind) in tried:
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
