import sqlite3
from contextlib import closing

import pytest

from sunder_bridge.journal.database import Database
from sunder_bridge.server.errors import StartError
from tests.bridge.server.support import command, joined, said


@pytest.fixture
async def journal(start, tmp_path):
    """A journal in which the worlds "w" and "other" have each had one ruling."""
    async with start(seed="1") as server:
        for world in ("w", "other"):
            async with joined(server, world) as client:
                await client.settle("a", 0)
    return tmp_path / "journal.sqlite3"


def alter(journal, sql):
    with closing(sqlite3.connect(journal)) as connection, connection:
        connection.execute(sql)


def overwrite_tail(journal):
    content = journal.read_bytes()
    journal.write_bytes(content[:4096].ljust(len(content), b"x"))


DAMAGE = {
    "overwritten": lambda journal: journal.write_bytes(b"not a database" * 100),
    "cut short": lambda journal: journal.write_bytes(journal.read_bytes()[:5000]),
    "bad pages": overwrite_tail,
    "a table gone": lambda journal: alter(journal, "DROP TABLE records"),
}


async def test_after_the_journal_is_lost_the_gm_is_told_and_no_id_is_used_again(start, journal):
    async with start(seed="1") as server, joined(server, ruling=1) as client:
        old_salt = said(await client.ask(command("a", 1)))["salt"]
    journal.unlink()
    async with start(seed="1") as server, joined(server, ruling=1) as client:
        assert said(client.welcome["pending"]) == {"restart": "world_ahead"}
        assert said(await client.settle("b", 2))["salt"] != old_salt


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_journal_is_kept_aside_and_play_goes_on(start, journal, damage, caplog):
    DAMAGE[damage](journal)
    async with start() as server, joined(server, ruling=1) as client:
        assert said(client.welcome["pending"]) == {"restart": "world_ahead"}
        assert (await client.settle("b", 2))["ruling"] == 3
    (kept,) = journal.parent.glob("journal-damaged-*.sqlite3")
    assert f"It is kept as {kept.name}" in caplog.text


async def test_one_worlds_unreadable_state_costs_the_others_nothing(start, journal):
    alter(journal, "UPDATE records SET value = x'ff' WHERE world = 1")
    async with (
        start() as server,
        joined(server, ruling=1) as hurt,
        joined(server, "other", ruling=1) as other,
    ):
        assert said(hurt.welcome["pending"]) == {"restart": "world_ahead"}
        assert said(await other.settle("b", 1))["count"] == "2"


async def test_damage_found_in_play_makes_the_world_reconnect_to_a_fresh_start(start, journal):
    alter(journal, "UPDATE rulings SET body = x'00' WHERE world = 1")
    async with start() as server:
        async with joined(server, ruling=1) as client:
            await client.send(command("a", 1))
            assert (await client.closing()).code == 1012
        async with joined(server, ruling=1) as client:
            assert said(client.welcome["pending"]) == {"restart": "world_ahead"}


async def test_a_newer_journal_is_refused_and_left_as_it_is(start, journal):
    alter(journal, "PRAGMA user_version = 99")
    before = journal.read_bytes()
    with pytest.raises(StartError, match=r"newer Sunder \(format 99"):
        async with start():
            pass
    assert journal.read_bytes() == before


async def test_a_second_server_may_not_share_the_data_folder(start, server):
    with pytest.raises(StartError, match="Another Sunder server is already using"):
        async with start():
            pass
    async with joined(server) as client:
        assert (await client.settle("a", 0))["ruling"] == 1


async def test_a_journal_that_cant_be_opened_is_named(start, tmp_path):
    (tmp_path / "journal.sqlite3").mkdir()
    with pytest.raises(StartError, match=r"journal\.sqlite3 can't be opened.*--data-dir"):
        async with start():
            pass


async def test_a_ruling_that_cant_be_stored_is_not_given_and_counts_once_when_retried(server, monkeypatch):
    write = Database.write

    def write_while_read_only(database, *statements):
        database.read("PRAGMA query_only = ON")
        try:
            write(database, *statements)
        finally:
            database.read("PRAGMA query_only = OFF")

    async with joined(server) as client:
        with monkeypatch.context() as patch:
            patch.setattr(Database, "write", write_while_read_only)
            error = await client.ask(command("a", 0))
        assert (error["type"], error["retry"]) == ("error", True)
        assert "can't be written" in error["message"]
        answer = await client.settle("a", 0)
    assert (answer["ruling"], said(answer)["count"]) == (1, "1")
