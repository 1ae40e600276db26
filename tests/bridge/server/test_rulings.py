import pytest

from tests.bridge.server.support import command, joined, said


async def test_a_bare_hello_is_welcomed_with_the_fields_to_send(server):
    async with joined(server) as client:
        assert client.welcome["pending"] is None
        assert "system.melee" in client.welcome["fields"]
        assert "system.HP.value" in client.welcome["live"]


async def test_each_new_event_takes_the_next_number(server):
    async with joined(server) as client:
        answers = [await client.settle(f"e{after}", after) for after in range(3)]
    assert [(answer["event"], answer["ruling"]) for answer in answers] == [("e0", 1), ("e1", 2), ("e2", 3)]


async def test_a_repeated_event_gets_its_first_answer_even_after_a_restart(start):
    async with start() as server, joined(server) as client:
        first = await client.settle("a", 0)
        assert await client.ask(command("a", 0)) == first
        await client.settle("b", 1)
    async with start() as server, joined(server, ruling=2) as client:
        assert await client.ask(command("a", 2, "changed")) == first
        assert said(await client.settle("c", 2))["count"] == "3"


async def test_an_unacknowledged_answer_comes_back_in_the_welcome(start):
    async with start() as server, joined(server) as client:
        answer = await client.ask(command("a", 0))
    async with start() as server, joined(server) as client:
        assert client.welcome["pending"] == answer


async def test_an_unapplied_answer_is_sent_in_place_of_the_next_events(server):
    async with joined(server) as client:
        first = await client.ask(command("a", 0))
        assert await client.ask(command("b", 0)) == first
        assert said(await client.ask(command("b", 1)))["count"] == "2"


async def test_a_world_that_has_reached_the_last_number_has_acknowledged_it(server):
    async with joined(server) as client:
        await client.ask(command("a", 0))
    async with joined(server, ruling=1) as client:
        assert client.welcome["pending"] is None
    async with joined(server, ruling=0) as client:
        assert said(client.welcome["pending"]) == {"restart": "world_behind"}


@pytest.mark.parametrize(
    ("applied", "reason", "number"), [(0, "world_behind", 4), (2, "world_behind", 4), (9, "world_ahead", 10)]
)
async def test_a_world_that_disagrees_with_the_journal_is_told_once(server, applied, reason, number):
    async with joined(server) as client:
        for after in range(3):
            await client.settle(f"e{after}", after)
    async with joined(server, ruling=applied) as client:
        told = client.welcome["pending"]
    assert (told["ruling"], said(told)) == (number, {"restart": reason})
    async with joined(server, ruling=applied) as client:
        assert client.welcome["pending"] == told
        assert (await client.settle("next", number))["ruling"] == number + 1


async def test_a_restored_world_is_not_given_an_answer_from_its_future(server):
    async with joined(server) as client:
        for after in range(3):
            await client.settle(f"e{after}", after)
        assert said(await client.ask(command("e2", 0))) == {"restart": "world_behind"}


async def test_asking_for_sheets_takes_no_number(server):
    async with joined(server) as client:
        assert await client.ask(command("a", 0, "need")) == {
            "type": "need",
            "event": "a",
            "tokens": ["Token.far"],
        }
        assert (await client.ask(command("a", 0, "need", absent=["Token.far"])))["ruling"] == 1


async def test_a_fault_in_the_table_is_reported_and_play_goes_on(server):
    async with joined(server) as client:
        error = await client.ask(command("a", 0, "crash"))
        assert (error["type"], error["event"], error["retry"]) == ("error", "a", False)
        assert (await client.settle("b", 0))["ruling"] == 1


async def test_worlds_share_no_answers_state_or_dice(server):
    async with joined(server, "one") as one, joined(server, "two") as two:
        first, second = said(await one.settle("a", 0)), said(await two.settle("a", 0))
    assert first["count"] == second["count"] == "1"
    assert first["dice"] != second["dice"]
    assert first["salt"] != second["salt"]


async def test_a_world_keeps_its_seed_and_salt_across_restarts(start):
    seeds, salts = [], []
    for after in range(2):
        async with (
            start(make_roller=lambda seed: seeds.append(seed) or (lambda *_: [1])) as server,
            joined(server, ruling=after) as client,
        ):
            salts.append(said(await client.settle(f"e{after}", after))["salt"])
    assert seeds[0] == seeds[1]
    assert salts[0] == salts[1]


async def test_a_fixed_seed_gives_the_same_answers_on_another_journal(start, tmp_path):
    async def first_answer(folder, seed):
        async with start(data_dir=tmp_path / folder, seed=seed) as server, joined(server) as client:
            return await client.settle("a", 0)

    assert await first_answer("a", "7") == await first_answer("b", "7") != await first_answer("c", "8")
