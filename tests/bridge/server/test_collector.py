"""Full collections are rare, so what a world leaves behind must go without one."""

import asyncio
import gc
import weakref

import pytest

from scripts.benchmarks.parry import ParryDrill
from sunder_bridge.demo.link import Link
from sunder_bridge.table import Table
from tests.bridge.server.support import TOKEN


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("leaves", ["closing", "cut off"])
async def test_a_world_that_has_left_is_freed_without_the_collector(start, no_collector, leaves):
    tables = weakref.WeakSet()

    def make_table(records, world):
        tables.add(table := Table(records, world))
        return table

    drill = ParryDrill("w")
    async with start(make_table=make_table) as server:
        async with Link(drill.world, server.url, TOKEN) as link:
            await drill.ruling(link)
            (ruling,) = [weakref.ref(one) for table in tables for one in table.memory.rulings.values()]
            if leaves == "cut off":
                link.socket.transport.abort()
        for _ in range(500):
            if not tables:
                break
            await asyncio.sleep(0.01)

        assert (len(tables), ruling()) == (0, None)
