"""Redo puts back what the card said, or else says what has changed."""

import pytest

from tests.bridge.commands.support import parried, sheets
from tests.bridge.table.game import set_hp, wear
from tests.bridge.together.support import SWORD, hit, say

CHANGED = "Changed while it was undone"


def next_round(game, number):
    game.turn(game.knight, number)
    game.turn(game.ogre, number)


def test_an_old_parry_makes_no_new_roll_for_the_damage_that_came_after_it(either):
    either.rig({"defender.weapon.break": 3})
    parried(either, 10)
    next_round(either, 2)
    parried(either, 14)
    before = sheets(either)
    either.rig({"defender.weapon.break": 18})
    say(either, either.knight, "undo #1 only", "redo #1")
    assert (sheets(either), wear(either.knight, SWORD)) == (before, {"lost": 12})
    assert "7/11" in either.gm_sees(1)
    assert CHANGED not in either.gm_sees(1)
    assert "#2" in either.say("undo #1")


def test_an_old_blow_to_an_item_makes_no_new_roll_either(game):
    game.rig({"defender.weapon.break": 3})
    say(game, game.knight, "damage sword 4", "damage sword 8", "undo #1 only")
    game.rig({"defender.weapon.break": 18})
    game.say("redo #1")
    assert wear(game.knight, SWORD) == {"lost": 12}


def test_an_old_wound_brings_no_second_roll_against_death(game):
    orc = game.add("orc", name="Orc")
    game.rig(death=3, knockdown=3)
    for number, damage in enumerate((8, 28), 2):
        hit(game, orc, damage)
        next_round(game, number)
    game.rig(death=18)
    say(game, orc, "undo #1 only", "redo #1")
    assert (orc.hp, "dead" in orc.actor.statuses) == (15 - 6 - 26, False)
    assert "death" not in game.gm_sees(1)


def test_a_parry_that_is_redone_on_a_weapon_damaged_meanwhile_says_so(game):
    parried(game, 10)
    game.rig({"defender.weapon.break": 18})
    say(game, game.knight, "undo #1", "set sword hp 2", "redo #1")
    assert wear(game.knight, SWORD)["state"] == "broken"
    assert f"{CHANGED}: Knight's Broadsword." in game.gm_sees(1)


def test_so_does_a_blow_to_an_item(game):
    say(game, game.knight, "damage sword 4", "undo #1", "set sword hp 9", "redo #1")
    assert f"{CHANGED}: Knight's Broadsword." in game.gm_sees(1)


@pytest.mark.parametrize("hp", [14, 3])
def test_and_a_wound_if_the_victims_hp_have_changed(game, hp):
    hit(game, game.knight, 6)
    game.say("undo #1")
    set_hp(game.knight, hp)
    game.say("redo #1")
    assert (game.knight.hp, f"{CHANGED}: Knight's HP." in game.gm_sees(1)) == (hp - 4, hp != 14)


@pytest.mark.parametrize("healed_to", [14, 11])
def test_what_had_healed_is_taken_again_only_on_the_gms_word_and_only_once(game, healed_to):
    hit(game, game.knight, 8)
    set_hp(game.knight, healed_to)
    say(game, game.knight, "undo #1", "redo #1")
    assert game.knight.hp == healed_to
    button = game.card().actions[0]
    for _ in range(2):
        game.play(game.players.click(button))
        assert game.knight.hp == 8
    game.say("undo #1")
    assert game.knight.hp == 14


def test_an_undo_that_gives_back_part_of_a_wound_says_which_part_it_does_not(game):
    hit(game, game.knight, 8)
    set_hp(game.knight, 12)
    game.say("undo #1")
    assert game.knight.hp == 14
    note = "is undone. Knight had recovered 4 of this since, so the sheet changes by that much less."
    assert note in game.gm_sees(1)
