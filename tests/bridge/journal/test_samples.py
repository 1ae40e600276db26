import shutil
from contextlib import closing

import pytest

from sunder_bridge.demo.link import Link, Page
from sunder_bridge.journal.database import FILE_NAME, JOURNAL_VERSION, Database
from sunder_bridge.journal.world import WorldJournal
from sunder_bridge.protocol.messages import Answer
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening
from tests.bridge.journal.sample import SAMPLES, evening


def worn(token):
    return {wear["name"] for wear in token.flags.get("wear", []) if wear.get("lost")}


@pytest.mark.parametrize("version", range(1, JOURNAL_VERSION + 1))
async def test_play_goes_on_from_a_journal_of_each_released_format(tmp_path, version):
    shutil.copyfile(SAMPLES / f"journal-{version}.sqlite3", tmp_path / FILE_NAME)
    world, players, events = evening()
    knight, ogre = world.tokens.values()
    with closing(Database(tmp_path)) as database:
        journal = WorldJournal(database, world.name)
        answers = [Answer.model_validate_json(journal.answer_to(event.id)[1]) for event in events]
    for answer in answers[:-1]:
        Page(world).apply(answer)
    assert (worn(knight), worn(ogre)) == ({"Broadsword"}, set())

    async with (
        listening(Config(data_dir=tmp_path, seed="sample")) as server,
        Link(world, server.url, server.token) as link,
    ):
        assert worn(ogre) == {"Maul"}, "the unacknowledged ruling is applied"
        assert await link.play(events[2]) == answers[2], "a repeat gets its first answer"
        await link.play(players.command("undo #1 only"))
        assert worn(knight) == set(), "an old ruling can be undone"
        await link.play(players.defend(knight, "block", "Medium Shield (Shield Bash)", 13, 13))
        assert worn(knight) == {"Medium Shield"}, "the open exchange takes its defense"
