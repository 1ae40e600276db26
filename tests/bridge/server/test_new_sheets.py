"""Worlds that send new sheets wait in line, and the others do not wait for them."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from sunder_bridge.server.new_sheets import ReadingQueue
from tests.bridge.server.support import TallyTable, command, joined, said


def with_sheet(event_id, after, sheet, text=""):
    token = {"uuid": "Token.a", "name": "A", "actor": "Actor.a", "sheet": sheet}
    return command(event_id, after, text, tokens=[token])


async def test_a_world_with_known_sheets_passes_those_that_bring_new_ones(start):
    order = []

    class Noting(TallyTable):
        def handle(self, event, ruling):
            order.append(event.text)
            return super().handle(event, ruling)

    async with start(make_table=Noting) as server, AsyncExitStack() as stack:
        regular, *newcomers = [await stack.enter_async_context(joined(server, f"w{n}")) for n in range(9)]
        await regular.ask(with_sheet("first", 0, "{}"))
        order.clear()
        for number, client in enumerate(newcomers):
            await client.send(with_sheet("first", 0, f'{{"name": {number}}}', f"new {number}"))
        await regular.send(with_sheet("second", 1, "{}", "known"))
        answers = [await client.receive() for client in (regular, *newcomers)]

    assert [said(answer)["count"] for answer in answers] == ["2"] + ["1"] * 8
    assert order.index("known") <= 1
    assert sorted(order) == ["known", *(f"new {number}" for number in range(8))]


@pytest.fixture
def held(monkeypatch):
    """The line stands still: `waiting` is set when an event joins it, and `go` lets it through."""
    waiting, go = asyncio.Event(), asyncio.Event()

    async def wait(_):
        waiting.set()
        await go.wait()

    monkeypatch.setattr(ReadingQueue, "wait", wait)
    return waiting, go


async def test_an_event_that_waited_while_its_writer_was_replaced_is_not_ruled_on(server, held):
    waiting, go = held
    async with joined(server) as first:
        await first.send(with_sheet("stale", 0, "{}"))
        await waiting.wait()
        first.socket.transport.abort()
        async with joined(server) as second:
            go.set()
            await second.ask({"type": "ping"})
            answer = await second.settle("fresh", 0)

    assert (answer["event"], answer["ruling"], said(answer)["count"]) == ("fresh", 1, "1")
