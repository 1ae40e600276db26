"""What follows a wound: reeling, death, and the rolls that turns call for."""

import pytest

from tests.bridge.table.game import ANN, badges, set_hp, wear
from tests.bridge.wounds.support import hurt


def test_reeling_follows_hp_whichever_wound_is_undone(game, orc):
    hurt(game, orc, 5)
    hurt(game, orc, 5)
    assert "reeling" not in orc.actor.statuses
    hurt(game, orc, 1)
    assert "reeling" in orc.actor.statuses
    game.say("undo #1 only")
    assert "reeling" not in orc.actor.statuses


def test_reeling_ends_at_the_turn_of_one_who_was_healed(game, orc):
    hurt(game, orc, 12)
    set_hp(orc, 15)
    game.turn(orc)
    assert "reeling" not in orc.actor.statuses


def test_reeling_halves_the_dodge_on_the_button(game):
    game.swing()
    (whole,) = game.buttons("Dodge")
    game.knight.actor.statuses.add("reeling")
    game.swing()
    assert game.buttons("Dodge")[-1].label == f"Dodge {(int(whole.label[6:]) + 1) // 2}"


@pytest.mark.parametrize(
    ("roll", "statuses"),
    [(12, set()), (14, {"disabled", "prone", "sunder-mortal"}), (15, {"dead", "prone"})],
)
def test_a_mook_rolls_against_death_when_the_wound_is_applied(game, orc, roll, statuses):
    game.rig(death=roll)
    game.strike(orc, 32, "tox")
    assert "calls for a roll against death" in game.gm_sees()
    game.click("Apply")
    assert orc.actor.statuses - {"reeling", "shock4", "sunder-dropped"} == statuses
    game.say("undo")
    assert (orc.hp, orc.actor.statuses, orc.flags.get("wear", [])) == (15, set(), [])


def test_a_wound_that_would_kill_outright_writes_nothing_before_apply(game, orc):
    game.strike(orc, 100, "tox")
    assert ("that kills Orc" in game.gm_sees(), orc.actor.statuses, orc.flags.get("wear")) == (
        True,
        set(),
        None,
    )


@pytest.fixture
def dying(game):
    game.configure(dice="players", auto_injury=True)
    game.strike(game.knight, 32, "tox")
    (button,) = game.buttons("Roll death", ANN)
    game.roll_for(button, 18)
    return game.knight


def test_a_player_rolls_against_death_and_dies_only_on_the_gms_click(game, dying):
    assert {"dead", "disabled"} & dying.actor.statuses == {"disabled"}
    assert not game.buttons("Dies", ANN)
    assert "Only the GM" in game.say("kill", author=ANN)
    game.press("Dies")
    assert {"dead", "disabled"} & dying.actor.statuses == {"dead"}
    assert not game.buttons("Dies")


def test_the_gm_can_spare_her_and_change_his_mind(game, dying):
    game.click("Is spared")
    assert ("is spared" in game.players_see(), "dead" in dying.actor.statuses, game.buttons("Dies")) == (
        True,
        False,
        [],
    )
    game.say("kill")
    assert "dead" in dying.actor.statuses


def test_a_roll_that_is_overridden_takes_the_question_away(game, dying):
    game.say("force survives")
    assert ("disabled" in dying.actor.statuses, game.buttons("Dies")) == (False, [])


def test_even_five_times_hp_does_not_kill_a_player_by_itself(game):
    game.configure(auto_injury=True)
    game.strike(game.knight, 200, "tox")
    assert ("dead" in game.knight.actor.statuses, len(game.buttons("Dies"))) == (False, 1)


def test_a_mortal_wound_kills_on_any_later_failure(game, orc):
    game.rig(death=13)
    hurt(game, orc, 30)
    assert "Orc is dead" in game.click("Half an hour passes")
    assert "dead" in orc.actor.statuses


def test_many_mooks_rolls_make_one_line_for_the_round(game, orc):
    mooks = [orc, game.add(orc, name="Second"), game.add(orc, name="Third")]
    set_hp(mooks[0], 0)
    set_hp(mooks[1], -15)
    mooks[2].actor.statuses.add("stun")
    game.rig(consciousness=12)
    for token in (game.knight, *mooks, game.ogre):
        game.turn(token)
    assert len(game.world.cards) == 1
    assert "Round 1: Orc stays conscious. Second passes out. Third recovers from stun." in game.players_see()
    assert [mook.actor.statuses - {"sunder-dropped"} for mook in mooks] == [
        set(),
        {"disabled", "prone"},
        set(),
    ]
    game.say("undo")
    assert [mook.actor.statuses for mook in mooks] == [set(), set(), {"stun"}]


def test_a_hidden_mooks_roll_is_not_on_the_public_line(game, orc):
    lurker = game.add(orc, name="Lurker")
    lurker.hidden = True
    for token in (orc, lurker):
        set_hp(token, 0)
        game.turn(token)
    assert ("Orc stays" in game.players_see(), "Lurker" in game.players_see()) == (True, False)


def test_turns_go_on_when_a_mook_who_has_rolled_is_deleted(game, orc):
    second = game.add(orc, name="Second")
    for token in (orc, second):
        set_hp(token, 0)
    game.turn(orc)
    del game.world.tokens[orc.uuid]
    game.turn(second)
    assert "Second stays conscious" in game.told()


def test_a_step_back_takes_a_turns_roll_back_and_the_same_dice_count_again(game, orc):
    game.ogre.actor.statuses.add("stun")
    set_hp(orc, 0)
    game.rig(consciousness=17)
    game.turn(game.ogre)
    game.turn(orc)
    after = set(game.ogre.actor.statuses), set(orc.actor.statuses)
    game.turn(game.ogre)
    assert (game.ogre.actor.statuses, orc.actor.statuses, wear(orc, "Axe")) == ({"stun"}, set(), {})
    game.rig(consciousness=3, stun=18)
    game.turn(orc)
    assert (
        (game.ogre.actor.statuses, orc.actor.statuses)
        == after
        == (set(), {"disabled", "prone", "sunder-dropped"})
    )


def test_a_player_makes_her_own_roll_to_stay_conscious_or_does_nothing(game):
    game.configure(dice="players")
    set_hp(game.knight, -14)
    game.turn(game.knight)
    game.press("Do Nothing", ANN)
    assert not game.waiting(ANN)
    game.turn(game.ogre, 2)
    game.turn(game.knight, 2)
    (button,) = game.buttons("Roll consciousness (11)", ANN)
    game.roll_for(button, 12)
    assert "disabled" in game.knight.actor.statuses


def test_a_roll_that_was_never_made_gives_way_to_the_next_turns(game):
    game.configure(dice="players")
    game.knight.actor.statuses.add("stun")
    for round_number in (1, 2, 3):
        game.turn(game.ogre, round_number)
        game.turn(game.knight, round_number)
    assert len(game.buttons("Roll stun recovery", ANN)) == 1


@pytest.mark.parametrize("status", ["stun", "disabled", "dead"])
def test_one_who_does_nothing_makes_no_roll_to_stay_conscious(game, orc, status):
    set_hp(orc, -3)
    orc.actor.statuses.add(status)
    game.turn(orc)
    assert not game.world.cards


@pytest.mark.parametrize(("roll", "left"), [(9, set()), (10, {"mentalstun"})])
def test_mental_stun_ends_by_iq(game, orc, roll, left):
    orc.actor.statuses.add("mentalstun")
    game.rig(mental_stun=roll)
    game.say("check stun", orc)
    assert orc.actor.statuses == left


def test_a_parried_punch_wounds_the_arm_once_the_gm_applies_it(game, orc):
    game.configure(switches={"parrying_unarmed": True, "armor": "book"})
    game.attack(orc, game.knight, "Natural Attacks (Punch)")
    game.parry()
    assert ("Orc stands to take" in game.gm_sees(), "right arm" in game.gm_sees(), orc.hp) == (True, True, 15)
    game.click("Apply")
    assert (orc.hp < 15, game.knight.hp) == (True, 14)


def test_kill_by_name_kills_only_him(game):
    bob = game.add("archer", name="Bob", owners=["bob"])
    for one in (game.knight, bob):
        one.actor.statuses |= {"sunder-mortal", "disabled"}
    game.rig(death=18)
    game.say("check death", game.knight, bob)
    game.say("kill Bob")
    assert ("dead" in bob.actor.statuses, "dead" in game.knight.actor.statuses) == (True, False)


def test_check_death_needs_a_mortal_wound(game, orc):
    game.rig(death=13)
    game.say("check death", orc)
    assert "dead" not in orc.actor.statuses


def test_half_an_hour_does_not_kill_one_who_was_healed(game, orc):
    game.rig(death=13)
    hurt(game, orc, 30)
    set_hp(orc, 15)
    orc.actor.statuses.clear()
    game.click("Half an hour passes", 1)
    assert "dead" not in orc.actor.statuses


def test_force_on_one_mook_leaves_the_others(game, orc):
    bruno = game.add(orc, name="Bruno")
    set_hp(orc, -2)
    set_hp(bruno, -2)
    game.rig(consciousness=17)
    for one in (game.knight, orc, bruno):
        game.turn(one)
    game.say("force #1 stands on Bruno")
    assert "disabled" in orc.actor.statuses


def test_a_stunned_fighter_who_defends_rolls_to_stay_conscious(game, orc):
    set_hp(orc, -3)
    orc.actor.statuses.add("stun")
    game.rig(stun=17, consciousness=17)
    game.turn(orc)
    game.turn(game.ogre, 2)
    game.attack(game.ogre, orc, "Maul (Swung)")
    game.defend(orc, "dodge")
    game.turn(orc, 2)
    assert "disabled" in orc.actor.statuses


def test_a_late_recovery_from_stun_still_calls_for_consciousness(game, orc):
    game.configure(dice="players")
    game.knight.actor.statuses.add("stun")
    set_hp(game.knight, -1)
    game.turn(game.knight)
    game.turn(orc)
    game.turn(game.ogre, 2)
    game.turn(game.knight, 2)
    game.roll_for(game.buttons("Roll stun", ANN)[0], 5)
    assert game.buttons("Roll consciousness", ANN)


def test_reeling_set_by_hand_survives_a_wound_and_its_undo(game, orc):
    orc.actor.statuses.add("reeling")
    hurt(game, orc, 1)
    game.say("undo")
    assert orc.actor.statuses == {"reeling"}


def test_a_knife_that_was_never_drawn_is_not_dropped(game):
    for _ in range(2):
        game.strike(game.knight, 12, "cut")
        game.say("location right arm")
        game.say("apply")
    assert badges(game.knight) == {"Broadsword": "dropped"}


def test_a_corpse_makes_no_roll_against_knockdown(game, orc):
    orc.actor.statuses.add("dead")
    game.rig(knockdown=17)
    hurt(game, orc, 9)
    assert orc.actor.statuses.isdisjoint({"stun", "disabled"})


def test_one_who_has_failed_against_death_is_asked_for_no_other_roll(game):
    game.configure(dice="players")
    hurt(game, game.knight, 30)
    assert game.buttons("Roll knockdown", ANN)
    game.roll_for(game.buttons("Roll death", ANN)[0], 18)
    assert game.waiting(ANN) == {}


@pytest.mark.parametrize("word", ["kill", "spare"])
def test_the_gms_word_ends_a_mortal_wound_and_undo_brings_it_back(game, word):
    game.knight.actor.statuses.add("sunder-mortal")
    game.rig(death=18)
    game.say("check death", game.knight)
    game.say(word)
    assert "sunder-mortal" not in game.knight.actor.statuses
    game.say("undo")
    assert "sunder-mortal" in game.knight.actor.statuses


def test_the_players_are_not_told_that_an_npc_rolled_against_death(game, orc):
    game.rig(death=5, knockdown=5)
    hurt(game, orc, 31)
    assert ("death check 5" in game.gm_sees(), "death" in game.players_see()) == (True, False)


def test_the_dead_are_not_offered_their_weapons(game, orc):
    game.rig(death=18)
    hurt(game, orc, 31)
    assert (wear(orc, "Axe"), "Pick up" in game.gm_sees()) == ({"hold": "dropped"}, False)


def test_a_roll_against_stun_goes_with_the_combat(game, orc):
    game.configure(dice="players")
    game.knight.actor.statuses.add("stun")
    game.turn(game.knight)
    game.turn(orc)
    assert game.buttons("Roll stun", ANN)
    game.turn(None, ended=[game.knight.uuid, orc.uuid])
    assert game.waiting(ANN) == {}


def test_a_roll_against_a_stun_that_was_cleared_by_hand_is_not_taken(game, orc):
    game.configure(dice="players")
    game.knight.actor.statuses.add("stun")
    game.turn(game.knight)
    game.turn(orc)
    game.knight.actor.statuses.clear()
    game.roll_for(game.buttons("Roll stun", ANN)[0], 17)
    assert (game.waiting(ANN), "still stunned" in game.players_see()) == ({}, False)


def test_the_gm_hears_of_a_roll_that_was_never_made(game, orc):
    game.configure(dice="players")
    set_hp(game.knight, 0)
    game.turn(game.knight)
    game.turn(orc)
    game.turn(game.knight, 2)
    assert "Knight's last consciousness roll was never made" in game.told()


def test_a_weapon_that_waits_with_the_wound_is_not_said_to_be_dropped_yet(game, orc):
    game.strike(orc, 12, "cut")
    assert "Orc's Axe stands to be dropped" in game.say("location right arm")
    assert "Orc's Axe is dropped" in game.say("apply")
