import pytest

from tests.bridge.table.game import Game


@pytest.fixture
def game():
    """Its client can do all that the module can."""
    game = Game(prompts=True)
    game.setup |= {"actors": True, "loot": True}
    game.rig(grip=3)
    return game


@pytest.fixture
def orc(game):
    """His cheap axe, corrected to DR 5, is at 5 of 9 HP."""
    orc = game.add("orc", name="Orc")
    for line in ("set axe dr 5 only", "set axe wear 4"):
        game.say(line, orc)
    return orc
