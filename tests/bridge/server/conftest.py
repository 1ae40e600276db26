import pytest

from sunder_bridge.server.config import Config
from sunder_bridge.server.limits import Limits
from sunder_bridge.server.listen import listening
from tests.bridge.server.support import TOKEN, TallyTable


@pytest.fixture
def start(tmp_path):
    """`async with start(...)` runs a server on this test's data folder."""

    def start_server(limits=None, **options):
        defaults = {"data_dir": tmp_path, "token": TOKEN, "make_table": TallyTable}
        return listening(Config(**defaults | options, limits=Limits(**limits or {})))

    return start_server


@pytest.fixture
async def server(start):
    async with start() as running:
        yield running
