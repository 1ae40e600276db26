import asyncio

from websockets.exceptions import ConnectionClosed

from tests.bridge.server.support import command, hello, joined, stranger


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
