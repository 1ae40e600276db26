import asyncio

from websockets.exceptions import ConnectionClosed

from tests.bridge.server.support import command, hello, joined, said, stranger


async def test_a_second_tab_is_refused_and_takes_over_when_the_first_leaves(server):
    async with joined(server) as first:
        async with stranger(server) as second:
            await second.send(hello())
            assert (await second.closing()).code == 4409
        unfinished = await first.ask(command("a", 0))
    async with joined(server) as second:
        assert second.welcome["pending"] == unfinished


async def test_a_writer_that_has_fallen_asleep_loses_its_place_to_exactly_one_other(start):
    async def is_welcomed(client):
        try:
            return (await client.ask(hello()))["type"] == "welcome"
        except ConnectionClosed:
            return False

    async with start({"ping_seconds": 0.5}) as server, joined(server) as sleeper:
        sleeper.socket.transport.pause_reading()
        async with stranger(server) as second, stranger(server) as third:
            assert sorted(await asyncio.gather(is_welcomed(second), is_welcomed(third))) == [False, True]
        sleeper.socket.transport.resume_reading()
        await sleeper.socket.wait_closed()


HANDOVER = {"can": ["handover"]}


async def test_a_page_that_answers_keeps_its_place(server):
    async with joined(server, **HANDOVER) as writer, stranger(server) as second:
        await second.send(hello())
        assert await writer.receive() == {"type": "ping"}
        await writer.send({"type": "pong"})
        assert (await second.closing()).code == 4409
        assert await writer.ask({"type": "ping"}) == {"type": "pong"}


async def test_a_page_that_hangs_loses_its_place_though_its_socket_answers(start):
    async with start({"hung_seconds": 0.2}) as server, joined(server, **HANDOVER) as hung:
        await hung.ask(command("a", 0))
        async with joined(server, **HANDOVER) as second:
            assert second.welcome["handover"]["unfinished"] == "a"
        await hung.socket.wait_closed()


async def test_a_new_writer_that_was_behind_at_its_hello_loses_no_history(server):
    async with joined(server, **HANDOVER) as first:
        await first.settle("a", 0)
        await first.settle("b", 1)
    async with joined(server, ruling=0, **HANDOVER) as second:
        assert second.welcome["handover"] == first.welcome["handover"] | {"ruling": 2, "unfinished": None}
        assert said(await second.ask(command("c", 2)))["count"] == "3"


async def test_an_unfinished_answer_comes_in_place_of_a_new_writers_first(server):
    async with joined(server, **HANDOVER) as first:
        unfinished = await first.ask(command("a", 0))
    async with joined(server, **HANDOVER) as second:
        assert second.welcome["pending"] is None
        assert await second.ask(command("b", 0)) == unfinished


async def test_each_world_has_a_journal_of_another_name(server):
    async with joined(server, "one", **HANDOVER) as one, joined(server, "two", **HANDOVER) as two:
        assert one.welcome["handover"]["journal"] != two.welcome["handover"]["journal"]
