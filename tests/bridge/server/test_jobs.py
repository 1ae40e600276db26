import time
from functools import partial

import pytest

from sunder_bridge import fighters
from sunder_bridge.demo.link import Link
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.writes import NoticeWrite
from tests.bridge.server.support import TallyTable, joined, said

JOBS = {
    "quick": [partial(list, [NoticeWrite(id="odds", user="gm", text="5/54")])],
    "slow": [partial(time.sleep, 600)],
    "broken": [partial(int, "no number")],
}
with_jobs = partial(TallyTable, jobs=JOBS)


async def test_a_jobs_writes_follow_its_answer_as_an_aside(start):
    async with start(make_table=with_jobs) as server, joined(server) as client:
        await client.settle("a", 0, "quick")
        aside = await client.receive()
    assert (aside["type"], said(aside)) == ("aside", {"odds": "5/54"})


async def test_a_slow_job_holds_up_neither_rulings_nor_stopping(start):
    async with start({"job_seconds": 600}, make_table=with_jobs) as server, joined(server) as client:
        await client.settle("a", 0, "slow")
        assert (await client.settle("b", 1))["ruling"] == 2


@pytest.mark.parametrize(
    ("limits", "job", "words"),
    [({"job_seconds": 0.2}, "slow", "gave up"), ({}, "broken", "could not work that out")],
)
async def test_whoever_asked_is_told_when_a_job_fails(start, limits, job, words):
    async with start(limits, make_table=with_jobs) as server, joined(server) as client:
        await client.settle("a", 0, job)
        assert words in said(await client.receive())["a/job"]


async def test_a_job_too_many_is_turned_down(start):
    async with start({"jobs_per_world": 1}, make_table=with_jobs) as server, joined(server) as client:
        await client.settle("a", 0, "slow")
        await client.settle("b", 1, "quick")
        assert "Ask again" in said(await client.receive())["b/job"]


async def test_the_real_tables_odds_come_back_from_their_process(start):
    world = World()
    ogre, knight = world.add(fighters.load("ogre")), world.add(fighters.load("knight"))
    async with start(make_table=None) as server, Link(world, server.url, server.token) as link:
        await link.play(Players(world).command("odds", ogre, targets=[knight]))
        (card,) = (await link.receive()).writes
    assert "Parry" in card.html
    assert "%" in card.html
