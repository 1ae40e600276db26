"""The module's own share, played against a scripted table."""

import pytest

from tests.browser.module.scripted import Scripted


@pytest.fixture
def server(tmp_path):
    server = Scripted(tmp_path)
    yield server
    server.stop()


@pytest.fixture
def table(new_table, server):
    table = server.table = new_table(server)
    # Chromium logs each connection that fails.
    table.expect_error("WebSocket connection to")
    return table


@pytest.fixture
def knight(table, player):
    return table.add_token("knight", owner=player, at=(4, 4))


@pytest.fixture
def orcs(table):
    """Two unlinked copies of one actor."""
    actor = table.add_actor("orc")
    return [table.add_token(actor, name=f"Orc {n}", at=(3, 3 + n)) for n in (1, 2)]


@pytest.fixture
def go_offline(server, gm):
    def go_offline():
        gm.wait_for_link()
        server.stop()
        gm.wait_for_link("down")

    return go_offline


@pytest.fixture
def come_back(server, gm):
    def come_back():
        server.start()
        gm.js("() => document.dispatchEvent(new Event('visibilitychange'))")
        gm.wait_for_link()

    return come_back
