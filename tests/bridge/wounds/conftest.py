"""The orc has 15 HP and leather of DR 2. The knight has 14 HP and mail of DR 4, or 2 against blows."""

import pytest

from tests.bridge.table.game import Game


@pytest.fixture
def game():
    return Game(prompts=True, switches={"armor": "book"})


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")
