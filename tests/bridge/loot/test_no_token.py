"""A linked character outlasts her tokens."""

from tests.bridge.commands.support import hit
from tests.bridge.table.game import badges


def test_her_wound_is_undone_and_redone_while_she_has_no_token(game):
    hit(game)
    del game.world.tokens[game.knight.uuid]
    game.say("undo")
    assert game.knight.hp == 14
    game.say("redo")
    assert game.knight.hp == 6
    again = game.add(game.knight, owners=["ann"])
    game.say("undo", again)
    assert again.hp == 14


def test_her_dropped_sword_loses_its_marker_and_gets_none_while_she_has_no_token(game):
    game.say("set sword dropped", game.knight)
    del game.world.tokens[game.knight.uuid]
    game.say("undo")
    assert (game.world.markers, badges(game.knight)) == ({}, {})
    game.say("redo")
    assert (game.world.markers, badges(game.knight)) == ({}, {"Broadsword": "dropped"})


def test_an_event_that_names_her_deleted_token_is_ruled_on(game):
    hit(game)
    del game.world.tokens[game.knight.uuid]
    game.turn(game.knight)
    game.attack(game.ogre, game.knight, "Maul (Swung)")
    game.say("undo #1")
    assert game.knight.hp == 14


def test_a_client_that_cannot_send_an_actor_is_not_asked_for_one(game):
    game.setup["actors"] = False
    hit(game)
    del game.world.tokens[game.knight.uuid]
    assert "the token is gone" in game.say("undo")
    assert game.knight.hp == 6
