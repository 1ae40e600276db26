import pytest

from tests.bridge.table.game import Game


@pytest.fixture
def game():
    return Game()
