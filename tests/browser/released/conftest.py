import gzip
import json
from contextlib import ExitStack

import pytest

from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from tests.browser.released.stored import load_table
from tests.released.worlds import SEED, TOKEN, V1


@pytest.fixture
def servers():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def reopen(servers, new_table, tmp_path, layout, monkeypatch):
    """Loads a world that the released module saved, and on 1.0 updates it. Gives its table and tokens."""
    # The world's times are moved forward as it loads, but the journal keeps the time of its last roll.
    monkeypatch.setattr("sunder_bridge.handlers.runs.LONG_BREAK_SECONDS", float("inf"))

    def reopen(name, *, journal_lost=False, samples=V1):
        if not journal_lost:
            journal = gzip.decompress((samples / "browser-journal.sqlite3.gz").read_bytes())
            (tmp_path / "journal.sqlite3").write_bytes(journal)
        config = Config(data_dir=tmp_path, token=TOKEN, seed=SEED)
        table = new_table(servers.enter_context(listening_in_thread(config)), layout="0.18")
        # The tabs outlive the test's server, and Chromium logs each connection that fails.
        table.expect_error("WebSocket connection to")
        tokens = load_table(
            table, name, json.loads((samples / "browser-worlds.json").read_text(encoding="utf-8"))[name]
        )
        if layout == "1.0":
            table.update_game_aid()
        return table, tokens

    return reopen
