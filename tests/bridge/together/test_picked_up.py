"""What is thrown or dropped is in one place at a time, and its card's buttons know where."""

import pytest

from tests.bridge.commands.support import parried
from tests.bridge.loot.support import rows
from tests.bridge.table.game import text_of, wear
from tests.bridge.together.support import say


@pytest.fixture
def thrown(game):
    game.attack(game.ogre, game.knight, "Rock (Thrown)", ranged=True)
    game.defend(game.knight, "dodge", by=3)
    return game


@pytest.mark.parametrize(
    ("lines", "on_the_ground"),
    [
        (["force #1 hit only"], 0),
        (["force #1 hit only", "undo #2"], 1),
        (["force #1 hit all", "redo #2"], 1),
        (["force #1 hit all", "undo"], 0),
        (["undo #1 only", "undo #2"], 0),
        (["undo #1 only", "undo #2", "redo #1"], 1),
        (["undo #1 only", "undo #2", "redo #1", "redo #2"], 0),
        (["undo #1 all", "redo #2"], 0),
        (["undo #2", "pickup rock", "redo #2", "undo #2"], 0),
    ],
    ids=lambda value: ", ".join(value) if isinstance(value, list) else "",
)
def test_no_order_of_undoing_leaves_a_rock_that_nobody_threw(thrown, lines, on_the_ground):
    say(thrown, thrown.ogre, "pickup rock", *lines)
    assert len(thrown.world.markers) == on_the_ground
    say(thrown, thrown.ogre, "undo #3 all", "undo #2 all", "undo #1 all")
    assert (thrown.world.markers, wear(thrown.ogre, "Rock")) == ({}, {})


def test_taking_a_rock_is_not_redone_once_it_lies_elsewhere(thrown):
    say(thrown, thrown.knight, "take rock from Ogre", "force #1 hit all")
    assert "Rock no longer lies where it was picked up" in thrown.say("redo #2")
    assert (rows(thrown.knight, "Rock"), len(thrown.world.markers)) == ([], 1)


def commands_on(game, number):
    return {(action.command or "").partition(" ")[0] for action in game.card(number).actions}


@pytest.mark.parametrize(("grip", "label", "command"), [(9, "Ready", "recover"), (18, "Pick up", "pickup")])
def test_a_button_leaves_its_card_once_it_is_used_and_returns_if_that_is_undone(game, grip, label, command):
    game.rig(grip=grip)
    parried(game, 12)
    game.click(label, 1)
    assert command not in commands_on(game, 1)
    assert label not in text_of(game.card(1).html)
    assert "Undid #2" in game.say("undo")
    assert command in commands_on(game, 1)


def test_so_does_the_button_of_a_throw(thrown):
    thrown.click("Pick up", 1)
    assert "pickup" not in commands_on(thrown, 1)


def test_a_sword_that_falls_again_brings_no_button_back_to_the_card_of_its_last_fall(game):
    game.rig(grip=18)
    parried(game, 7)
    game.click("Pick up", 1)
    drawn = game.card(1).id
    parried(game, 7)
    assert "pickup" in commands_on(game, 3)
    game.click("Pick up", 3)
    assert "pickup" not in commands_on(game, 3)
    assert game.card(1).id == drawn
