"""The orc has 15 HP and DR 2 of leather on the torso. The knight has 14 HP and DR 4 of mail, 2 against blows."""

import pytest

from tests.bridge.table.game import Game


@pytest.fixture
def game():
    return Game(prompts=True, switches={"armor": "book"})


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")
