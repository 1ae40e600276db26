"""Each test here plays in Chromium, on the stand-in for Foundry, once as v13 and once as v14."""

import json

import pytest

from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from tests.foundry import packages
from tests.foundry.rigged import RiggedDice
from tests.foundry.stage import Stage
from tests.foundry.table import Table

SHARED_DATA = packages.REPOSITORY.parent / "shared" / "data"


@pytest.fixture(scope="session")
def stage():
    stage = Stage()
    yield stage
    stage.close()


@pytest.fixture(scope="session")
def dice():
    return RiggedDice()


@pytest.fixture(scope="session")
def server(tmp_path_factory, dice):
    config = Config(
        data_dir=tmp_path_factory.mktemp("sunder"), token="a-test-token", make_roller=lambda _: dice
    )
    with listening_in_thread(config) as listening:
        yield listening


@pytest.fixture(params=[13, 14], ids=["v13", "v14"])
def version(request):
    return request.param


@pytest.fixture
def new_table(stage, version, dice):
    """Makes a world linked to the given server, or with no Sunder. An error on any page fails the test."""
    tables = []
    dice.reset()

    def new_table(link=None):
        tables.append(Table(stage, version, link, dice))
        return tables[-1]

    yield new_table
    errors = [error for table in tables for error in table.errors()]
    for table in tables:
        table.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def table(new_table, server):
    return new_table(server)


@pytest.fixture
def gm(table):
    return table.gm


@pytest.fixture
def player(table):
    return table.join("player")


@pytest.fixture
def real_actor():
    """Reads one of the real characters that may lie beside the repository, by its path under `data`."""
    if not SHARED_DATA.is_dir():
        pytest.skip("The real characters are not beside this checkout")

    def real_actor(path):
        found = json.loads((SHARED_DATA / f"{path}.json").read_text("utf-8"))
        return found.get("stored", found)

    return real_actor
