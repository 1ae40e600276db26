"""Undo and redo, with other things done in between."""

import re

from tests.bridge.loot.support import rows
from tests.bridge.table.game import ANN, wear
from tests.bridge.together.support import SWORD, hit, lost, make, say


def test_redoing_a_take_does_not_make_a_second_axe(game):
    archer = game.add("archer", name="Bo", owners=["bo"])
    game.say("set axe dropped", game.add("orc", name="Orc"))
    say(game, game.knight, "take axe", "undo")
    say(game, archer, "take axe", "redo")
    assert len(rows(game.knight, "Axe") + rows(archer, "Axe")) == 1


def test_redoing_a_give_keeps_the_wear_that_came_in_between(either):
    orc, bob = either.add("orc", name="Orc"), either.add("orc", name="Bob")
    say(either, orc, "damage axe 4", "give axe to Bob", "undo", "damage axe 2", "redo")
    assert lost(orc, "Axe") + lost(bob, "Axe") == 6


def test_a_redone_full_repair_says_what_the_sheet_has(either):
    told = say(
        either, either.knight, "damage sword 3", "repair sword full", "undo", "set sword broken", "redo"
    )
    assert ("repaired: whole" in told, wear(either.knight, SWORD)) == (True, {})


def test_a_bare_undo_after_redoing_an_override_takes_back_that_override(either):
    hit(either, either.knight)
    say(either, either.knight, "damage #1 6", "undo", "damage sword 2", "redo", "undo")
    assert (either.knight.hp, lost(either.knight, SWORD)) == (8, 2)


def test_a_bare_undo_after_no_defense_leaves_an_earlier_wound_alone(either):
    hit(either, either.knight)
    either.turn(either.ogre, 2)
    either.swing()
    say(either, either.knight, "undefended", "undo")
    assert either.knight.hp == 8


def test_two_redos_bring_back_what_two_undos_took(either):
    hit(either, either.knight)
    say(either, either.knight, "damage #1 6", "undo", "undo", "redo", "redo")
    assert either.knight.hp == 10


def test_the_notice_of_an_undo_does_not_give_a_stale_hp_as_the_present_one(game):
    hit(game, game.knight)
    hit(game, game.knight, 5)
    say(game, game.knight, "damage #1 6", "damage #2 6", "undo", "undo", "undo")
    notice = " ".join(one.text for one in game.result.writes if one.type == "notice")
    assert set(re.findall(r"Knight is at (\d+)/14", notice)) <= {str(game.knight.hp)}


def test_repairs_are_not_finished_over_a_roll_that_still_waits():
    game = make(dice="players")
    say(game, game.knight, "damage sword 7", "repairs", "repairs roll sword")
    assert "has not been made" in game.say("repairs done")
    game.click("Call off")
    game.say("repairs done")
    assert (game.waiting(ANN), "has not been made" in game.told()) == ({}, False)


def test_a_defense_can_be_overridden_by_its_own_name_and_the_notice_says_what_came_of_it(game):
    hit(game, game.knight)
    game.say("die parry 9")
    assert "Done, in #1. Ogre hits Knight. Knight takes 6 injury" in game.told()


def test_undoing_an_override_that_outdated_a_question_takes_its_wound_back():
    game = make(auto_injury=True)
    attack = game.swing()
    game.defend(game.knight, "dodge", by=-3)
    game.parry(by=3)
    game.damage(game.ogre, 8, "cr", attack)
    assert (game.knight.hp, len(game.questions())) == (14, 1)
    game.say("die #1 defense 17")
    assert game.knight.hp == 8
    game.say("undo")
    assert game.knight.hp == 14
    game.say("apply #1")
    assert game.knight.hp == 8
