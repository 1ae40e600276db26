import random
from contextlib import closing

import pytest

from sunder_bridge.journal.database import Database
from sunder_bridge.journal.errors import JournalError
from sunder_bridge.journal.world import WorldJournal


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def commit(journal, number, answer=b"{}", records=None):
    journal.commit(
        number=number,
        prior=number - 1,
        event_id=f"e{number}",
        event=b"{}",
        answer=answer,
        records=records or {},
    )


def test_records_are_replaced_and_deleted_by_key(database):
    journal = WorldJournal(database, "w'; DROP TABLE worlds; --")
    commit(journal, 1, records={"a": b"1", "b": b"2", "c": b"3"})
    commit(journal, 2, records={"a": b"4", "b": None, "never stored": None})
    assert WorldJournal(database, "w'; DROP TABLE worlds; --").records() == {"a": b"4", "c": b"3"}


def test_a_world_that_only_says_hello_takes_no_room(database):
    assert WorldJournal(database, "w").records() == {}
    assert database.read("SELECT * FROM worlds") == []


def test_the_oldest_rulings_make_room_and_other_worlds_keep_theirs(database):
    quiet = WorldJournal(database, "quiet", max_bytes=20_000)
    commit(quiet, 1)
    noise = random.Random(1)
    for number in range(1, 501):
        if number % 100 == 1:
            busy = WorldJournal(database, "busy", max_bytes=20_000)
        commit(busy, number, noise.randbytes(900))
    kept = [number for number in range(1, 501) if busy.answer_to(f"e{number}")]
    assert kept == list(range(482, 501))
    assert database.read("PRAGMA page_count")[0][0] < 20
    assert quiet.answer_to("e1") == (1, b"{}")


def test_the_last_ruling_is_kept_however_large(database):
    journal = WorldJournal(database, "w", max_bytes=500)
    commit(journal, 1)
    answer = random.Random(1).randbytes(2000)
    commit(journal, 2, answer)
    assert (journal.answer_to("e1"), journal.answer_to("e2")) == (None, (2, answer))


def test_a_full_disk_stores_nothing_of_the_ruling(database):
    journal = WorldJournal(database, "w")
    commit(journal, 1, records={"a": b"1"})
    database.read("PRAGMA max_page_count = 1")
    with pytest.raises(JournalError, match="The disk is full"):
        commit(journal, 2, records={"a": b"2", "b": bytes(100_000)})
    assert (journal.last.number, journal.answer_to("e2"), journal.records()) == (1, None, {"a": b"1"})
