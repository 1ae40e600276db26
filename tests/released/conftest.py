import gzip
from contextlib import AsyncExitStack

import pytest

from sunder_bridge.demo.link import Link
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening
from tests.released.game import Game
from tests.released.worlds import SEED, TOKEN, V1, load_world, read_sample


@pytest.fixture
async def reopen(tmp_path):
    """Opens a sample world, on a server that has a copy of the released journal."""
    journal = gzip.decompress((V1 / "journal.sqlite3.gz").read_bytes())
    async with AsyncExitStack() as stack:

        async def reopen(name, seed=SEED):
            await stack.aclose()
            (tmp_path / "journal.sqlite3").write_bytes(journal)
            server = await stack.enter_async_context(
                listening(Config(data_dir=tmp_path, token=TOKEN, seed=seed))
            )
            world = load_world(name, read_sample("worlds.json")[name])
            return Game(await stack.enter_async_context(Link(world, server.url, TOKEN)), "new")

        yield reopen
