import pytest

from tests.bridge.table.game import Game


@pytest.fixture
def game():
    return Game(prompts=True, player_odds=True)


@pytest.fixture
def orc(game):
    """Skill 14 with an axe for 2d+1 cut; Dodge 9, Parry 11 and Block 10."""
    return game.add("orc", name="Orc")
