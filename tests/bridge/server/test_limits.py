import asyncio
from contextlib import suppress

import orjson
import pytest
from websockets.exceptions import ConnectionClosed

from sunder_bridge.server.limits import Allowance, Limits
from tests.bridge.server.support import command, hello, joined, stranger


def nested(levels):
    return orjson.loads("[" * levels + "]" * levels)


def with_flags(flags):
    return command("bad", 0, tokens=[{"uuid": "t", "name": "T", "actor": "a", "sheet": "{}", "flags": flags}])


@pytest.mark.parametrize(
    ("frame", "words", "event"),
    [
        ("{", "not JSON", None),
        (b"\xff\xfe", "not JSON", None),
        ('{"type": "ack", "ruling": NaN}', "not JSON", None),
        ('{"type": "command", "text": "\\ud83d"}', "not JSON", None),
        pytest.param("[" * 100_000, "not JSON", None, id="endless nesting"),
        ("[1]", "JSON object", None),
        ({"type": "dance"}, "dance", None),
        ({"type": "ack", "ruling": True}, "ack.ruling", None),
        ({"type": "ack", "ruling": 2**60}, "ack.ruling", None),
        (command("bad", "0"), "command.after", "bad"),
        (command("bad", 0, "x" * 1001), "command.text", "bad"),
        (command("bad", 0, gm=True), "command.gm", "bad"),
        (command("bad", 0, settings={"version": 2, "new": 1}), "newer Sunder", "bad"),
        (with_flags({"wear": nested(40)}), "nested more than 32", "bad"),
    ],
)
async def test_a_bad_message_is_explained_and_the_connection_lives_on(server, frame, words, event):
    async with joined(server) as client:
        error = await client.ask(frame)
        assert (error["type"], error["event"], error["retry"]) == ("error", event, False)
        assert words in error["message"]
        assert (await client.settle("good", 0))["ruling"] == 1


async def test_a_long_message_gets_an_error_and_a_far_longer_one_ends_the_link(start):
    async with start({"message_bytes": 100_000}) as server, joined(server) as client:
        assert "too large" in (await client.ask(with_flags({"x": "x" * 150_000})))["message"]
        with suppress(ConnectionClosed):
            await client.send(with_flags({"x": "x" * 250_000}))
        assert (await client.closing()).code == 1009


async def test_a_stranger_may_not_send_much(start):
    async with start({"stranger_bytes": 10_000}) as server:
        async with stranger(server) as client:
            await client.send(hello(padding="x" * 20_000))
            assert await client.closing() is None
        async with joined(server) as client:
            assert (await client.ask(with_flags({"x": "x" * 20_000})))["type"] == "answer"


async def test_past_the_rate_comes_a_retry_and_then_the_door_while_others_play_on(start):
    limits = {"burst": 3, "per_second": 0, "refusals": 2}
    async with start(limits) as server, joined(server, "noisy") as noisy, joined(server, "calm") as calm:
        replies = [await noisy.ask(command(f"e{after}", after)) for after in range(5)]
        assert [reply.get("retry") for reply in replies] == [None, None, None, True, True]
        await noisy.send(command("last", 3))
        assert (await noisy.closing()).code == 4429
        assert (await calm.settle("a", 0))["ruling"] == 1


def test_the_allowance_refills_with_time_and_weighs_long_messages():
    now = [0.0]
    allowance = Allowance(Limits(burst=4, per_second=2), lambda: now[0])
    assert [allowance.admits(3 * 65536), allowance.admits(10)] == [True, False]
    now[0] = 1000
    assert [allowance.admits(10) for _ in range(5)] == [True] * 4 + [False]


async def test_a_backlog_from_one_table_does_not_make_another_wait_for_it(server):
    answered = []

    async def note(client, name, count):
        for _ in range(count):
            await client.receive()
            answered.append(name)

    async with joined(server, "noisy") as noisy, joined(server, "calm") as calm:
        for after in range(200):
            await noisy.send(command(f"e{after}", after))
        await calm.send(command("a", 0))
        await asyncio.gather(note(noisy, "noisy", 200), note(calm, "calm", 1))
    assert answered.index("calm") < 50


async def test_idle_strangers_make_room_for_a_gm(start):
    async with (
        start({"strangers": 2}) as server,
        stranger(server) as oldest,
        stranger(server),
        joined(server) as client,
    ):
        assert await oldest.closing() is None
        assert (await client.settle("a", 0))["ruling"] == 1


@pytest.mark.parametrize(("limit", "code"), [("connected_worlds", 4429), ("stored_worlds", 4450)])
async def test_a_world_too_many_is_refused(start, limit, code):
    async with start({limit: 1}) as server, joined(server, "first") as first, stranger(server) as second:
        await first.settle("a", 0)
        await second.send(hello("second"))
        assert (await second.closing()).code == code
        assert (await first.settle("b", 1))["ruling"] == 2
