"""A wound that has been applied, when the sheet or an earlier wound changes under it."""

import pytest

from tests.bridge.table.game import ANN, set_hp, wear
from tests.bridge.wounds.support import hurt


@pytest.fixture
def rearmored(game):
    """The knight has a wound of 15, a knockdown roll to make, and much better armor since."""
    game.configure(dice="players")
    game.strike(game.knight, 14, "cut")
    game.say("apply")
    for row in game.knight.actor.data["system"]["hitlocations"].values():
        row["dr"] = row["import"] = "12"
    game.knight.actor.sheet = None


def test_a_players_roll_leaves_the_wound_as_it_is_until_the_gm_applies_it_anew(game, rearmored):
    game.roll_for(game.buttons("Roll", ANN)[0], 5)
    assert (game.knight.hp, "has changed since this was applied" in game.gm_sees(1)) == (-1, True)
    game.press("Apply")
    assert game.knight.hp == 11


def test_an_override_takes_the_new_sheet_and_says_so(game, rearmored):
    assert "its new figures count now" in game.say("wound damage 16")
    assert game.knight.hp == 8


def test_move_moves_him_and_leaves_the_wound_as_it_is(game, orc):
    start = orc.at
    game.strike(orc, 12)
    game.say("apply")
    game.say("set traits damage_reduction 2", orc)
    game.say("move #1")
    assert (orc.hp, orc.at != start) == (5, True)


def test_a_death_rests_on_the_wounds_before_it(game, orc):
    game.rig(death=18, knockdown=3)
    hurt(game, orc, 20)
    hurt(game, orc, 12)
    assert "rest on #1" in game.say("undo #1")
    game.say("undo #1 all")
    assert (orc.hp, orc.actor.statuses) == (15, set())


def test_a_death_rests_on_an_earlier_wound_again_once_that_is_redone(game, orc):
    game.rig(death=18, knockdown=3)
    hurt(game, orc, 20)
    hurt(game, orc, 12)
    game.say("undo #1 only")
    game.say("redo #1")
    assert "rest on #1" in game.say("undo #1")
    game.say("undo #1 all")
    assert (orc.hp, orc.actor.statuses) == (15, set())


def test_passing_out_rests_on_the_wound_before_it(game, orc):
    game.rig(knockdown=3, consciousness=17)
    game.turn(game.knight)
    hurt(game, orc, 16)
    game.turn(orc)
    assert "rest on #1" in game.say("undo #1")


def test_raising_an_earlier_wound_brings_on_the_roll_against_death(game, orc):
    hurt(game, orc, 14)
    hurt(game, orc, 14)
    game.rig(death=18)
    game.say("wound #1 damage 20")
    assert (orc.hp, "dead" in orc.actor.statuses) == (-19, False)
    game.press("Apply")
    assert (orc.hp, "dead" in orc.actor.statuses) == (-19, True)


def test_the_roll_to_stay_conscious_goes_with_the_wound(game):
    game.configure(dice="players")
    game.turn(game.ogre)
    hurt(game, game.knight, 15)
    game.roll_for(game.buttons("Roll", ANN)[0], 5)
    game.turn(game.knight)
    assert game.buttons("Roll consciousness", ANN)
    game.say("undo #1")
    assert (game.knight.hp, game.waiting(ANN)) == (14, {})


def test_a_card_that_is_drawn_again_tells_what_he_has_now(game, orc):
    hurt(game, orc, 6)
    set_hp(orc, 12)
    assert "Orc is at 11/15 HP" in game.say("wound damage 7")
    assert "11/15" not in game.players_see()


def test_undo_all_leaves_another_mooks_recovery(game, orc):
    bruno = game.add(orc, name="Bruno")
    bruno.actor.statuses.add("stun")
    game.rig(knockdown=14, stun=5)
    hurt(game, orc, 8)
    game.turn(orc)
    game.turn(bruno)
    game.turn(game.ogre, 2)
    game.say("undo #1 all")
    assert "stun" not in bruno.actor.statuses


def test_a_pending_card_follows_hp_and_warns_of_death(game, orc):
    game.strike(orc, 10, "tox")
    game.strike(orc, 26, "tox")
    game.say("apply #1")
    assert "HP 7 → -17" in game.gm_sees(2)


def test_a_grip_roll_counts_though_the_sword_has_been_corrected_since(game):
    game.configure(dice="players")
    game.swing()
    game.parry()
    game.say("set sword dr 7", game.knight)
    game.roll_for(game.buttons("Roll grip", ANN)[0], 17)
    assert (wear(game.knight, "Broadsword")["lost"], wear(game.knight, "Broadsword")["hold"]) == (
        9,
        "dropped",
    )
    game.press("Apply")
    assert (wear(game.knight, "Broadsword")["lost"], wear(game.knight, "Broadsword")["hold"]) == (
        8,
        "dropped",
    )


@pytest.fixture
def cut_herself(game, orc):
    """The knight has -11 HP from #1, and in #2 has hit herself for enough to pass -14."""
    game.configure(dice="auto")
    game.rig(knockdown=3)
    hurt(game, game.knight, 25)
    game.configure(dice="players")
    game.attack(game.knight, orc, "Broadsword (Swung)", total=18, by=-6)
    game.click("Hits self")
    game.roll_for(game.buttons("Roll", ANN)[0], 12)
    game.say("apply #2")


def test_an_attackers_waiting_roll_against_death_rests_on_the_wound_before_it(game, cut_herself):
    assert "rest on #1" in game.say("undo #1")


def test_an_attacker_who_passes_out_must_still_roll_against_death(game, cut_herself):
    game.roll_for(game.buttons("Roll attacker's knockdown", ANN)[0], 18)
    assert "disabled" in game.knight.actor.statuses
    game.roll_for(game.buttons("Roll attacker's death check", ANN)[0], 18)
    game.say("kill")
    assert "dead" in game.knight.actor.statuses
