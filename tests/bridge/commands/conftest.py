import pytest

from tests.bridge.table.game import Game


@pytest.fixture
def game():
    game = Game()
    game.rig(grip=3)
    return game


@pytest.fixture
def orcs(game):
    """Two unlinked tokens of one actor."""
    first = game.add("orc", name="Orc 1")
    return first, game.add(first, name="Orc 2")


@pytest.fixture
def archer(game):
    """Ann's fencer, with a rapier, a main-gauche and three techniques."""
    return game.add("archer", name="Archer", owners=["ann"])
