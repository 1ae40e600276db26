"""A wound that is opened in Game Aid's dialog, after the GM has changed it on the card."""

import pytest

from sunder_bridge.commands.wounds import CONTROLS
from sunder_bridge.text.catalog import english


def opened_with(game):
    told = game.click("Open in Game Aid")
    return [*game.world.dialogs.values()][-1].total, told


@pytest.fixture
def struck(game):
    game.setup["amends"] = True
    game.strike(game.knight, 8)
    return game


def test_a_wound_that_nobody_changed_opens_as_it_was_rolled(struck):
    assert opened_with(struck) == (None, "")


@pytest.mark.parametrize(
    ("line", "total"), [("wound damage 5", 5), ("damage #1 12", 12), ("wound damage 0", 0)]
)
def test_the_dialog_starts_with_the_corrected_damage(struck, line, total):
    struck.say(line)
    assert opened_with(struck) == (total, "")


def test_what_the_dialog_cannot_be_given_is_named(struck):
    for line in ("wound damage 5", "location arm", "wound dr 1", "wound type cut", "critical double"):
        struck.say(line)
    total, told = opened_with(struck)
    assert total == 5
    assert "Set this again there: Hit location, Type, DR, Double damage." in told


def test_an_older_module_is_sent_no_total_so_the_gm_is_told_it(struck):
    struck.setup["amends"] = False
    struck.say("wound damage 5")
    total, told = opened_with(struck)
    assert (total, told.endswith("Set this again there: Damage 5.")) == (None, True)


def test_every_control_has_a_name_to_be_listed_by():
    assert [name for name in CONTROLS if not english().has(f"adjust-{name}")] == []


def test_a_wound_that_the_dialog_applied_keeps_its_card_and_is_what_a_bare_undo_means(game, orc):
    game.strike(game.knight, 7)
    game.say("apply")
    damage = game.strike(orc, 8)
    game.click("Open in Game Aid")
    game.applied_in_game_aid(damage, orc)
    assert "Game Aid" in game.gm_sees(2)
    assert "Undid #2" in game.say("undo")
    assert game.knight.hp == 9


def test_a_bare_change_does_not_pass_over_the_dialogs_wound_to_an_earlier_one(game, orc):
    game.strike(game.knight, 7)
    game.say("apply")
    game.applied_in_game_aid(game.strike(orc, 8), orc)
    assert "#2 is left to Game Aid's dialog" in game.say("wound dr 0")
    assert game.knight.hp == 9
