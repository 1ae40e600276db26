"""Each test here plays in Chromium, on the stand-in: Game Aid 0.18 on v13 and v14, and 1.0 on v14."""

import json

import pytest

from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from tests.foundry import packages
from tests.foundry.game_aids import REAL
from tests.foundry.rigged import RiggedDice
from tests.foundry.stage import Stage
from tests.foundry.table import Table

SHARED_DATA = packages.REPOSITORY.parent / "shared" / "data"
SETUPS = {"v13": (13, "0.18"), "v14": (14, "0.18"), "v14-1.0": (14, "1.0")}
INDIFFERENT = {
    *("link", "handover", "slow_foundry", "pairing_token", "large_sheets", "lost_journal", "traffic"),
    *("card_fields", "card_lines", "deleting", "dice_so_nice", "pointer", "prompts", "secrets", "settings"),
    *("knockback", "regions", "connect", "faults", "foundry", "settling"),
    *("check_obstacles", "check_interrupted", "check_report"),
}
"""Files about the link, the chat or the board. To save time they run on 1.0 only when it is the real one."""


def pytest_configure(config):
    for line in (
        "layout(name, reason): runs only on that layout of Game Aid",
        "foundry(version): runs on that version of Foundry alone, where the other would add nothing",
    ):
        config.addinivalue_line("markers", line)


def pytest_generate_tests(metafunc):
    if {"version", "layout"} & set(metafunc.fixturenames):
        metafunc.fixturenames += [name for name in ("version", "layout") if name not in metafunc.fixturenames]
        metafunc.parametrize(("version", "layout"), list(setups_of(metafunc.definition)))


def setups_of(test):
    """With a real Game Aid, only its layout is run, and a test about the other skips with its reason."""
    only, foundry = map(test.get_closest_marker, ("layout", "foundry"))
    if REAL:
        layouts = {REAL.layout.name}
    elif only:
        layouts = {only.args[0]}
    else:
        layouts = {"0.18"} if test.path.stem.removeprefix("test_") in INDIFFERENT else {"0.18", "1.0"}
    for name, (version, layout) in SETUPS.items():
        if layout in layouts and not (foundry and layout == "0.18" and version != foundry.args[0]):
            skips = [pytest.mark.skip(only.kwargs["reason"])] if only and only.args[0] != layout else []
            yield pytest.param(version, layout, id=name, marks=skips)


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


@pytest.fixture
def new_table(stage, version, layout, dice):
    """Makes a world linked to the given server, or with no Sunder. An error on any page fails the test."""
    tables = []
    dice.reset()

    def new_table(link=None, layout=layout):
        tables.append(Table(stage, version, link, dice, layout=layout))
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
