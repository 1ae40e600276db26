import pytest

from tests.bridge.game_aid_1.support import NewerGame
from tests.bridge.table.game import Game


def _able(game):
    game.setup |= {"actors": True, "loot": True}
    game.rig(grip=3)
    game.orc = game.add("orc", name="Orc")
    return game


@pytest.fixture
def game():
    """Its world has Game Aid 1.0."""
    return _able(NewerGame(prompts=True))


@pytest.fixture
def older():
    """Its world has 0.18, until the test updates it."""
    return _able(Game(prompts=True))
