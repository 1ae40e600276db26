"""Cards that follow the gear do not come back once somebody has deleted them."""

import pytest

from tests.bridge.commands.support import parried


@pytest.fixture(autouse=True)
def _amends(game):
    game.setup["amends"] = True
    game.say("set broadsword hp 10", game.knight)


@pytest.mark.parametrize("line", ["gear", "repairs"])
def test_a_card_follows_the_gear_until_it_is_deleted(game, line):
    game.say(line, game.knight)
    card = game.card().card
    parried(game, 7)
    shown = game.world.cards.pop(card)
    assert "9/11" in (shown.gm_html or shown.html)
    game.say("set broadsword hp 5", game.knight)
    assert card not in game.world.cards
    assert "5/11" in game.say(line, game.knight)


def test_an_older_module_is_sent_nothing_that_it_does_not_know(game):
    game.setup["amends"] = False
    game.say("gear", game.knight)
    parried(game, 7)
    assert not any("if_there" in write.model_dump() for write in game.result.writes)
