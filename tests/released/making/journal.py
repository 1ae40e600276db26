"""Plays each of the evenings into one journal, and writes it out with its records and worlds."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sunder_bridge.demo.link import Link
from sunder_bridge.journal.database import FILE_NAME
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening
from tests.released.game import Game
from tests.released.making.evenings import EVENINGS
from tests.released.making.output import new_files, pack_journal, write_json
from tests.released.making.refusing import RefusingWorld
from tests.released.worlds import SEED, TOKEN, dump_world


async def play(folder):
    worlds = {}
    async with listening(Config(data_dir=folder, token=TOKEN, seed=SEED)) as server:
        for evening in EVENINGS:
            world = RefusingWorld(evening.__name__)
            async with Link(world, server.url, TOKEN) as link:
                await evening(Game(link, "old"))
            worlds[world.name] = dump_world(world)
    return worlds


def main():
    journal_file, records_file, worlds_file = new_files(f"{FILE_NAME}.gz", "records.json", "worlds.json")
    with TemporaryDirectory() as temporary:
        journal = Path(temporary) / FILE_NAME
        worlds = asyncio.run(play(journal.parent))
        records = {name: {} for name in worlds}
        with closing(sqlite3.connect(journal)) as database:
            query = "SELECT name, key, value FROM records JOIN worlds ON world = id ORDER BY records.rowid"
            for name, key, value in database.execute(query):
                records[name][key] = json.loads(value)
        pack_journal(journal, journal_file)
    write_json(records_file, records, depth=2)
    write_json(worlds_file, worlds, depth=3)


if __name__ == "__main__":
    main()
