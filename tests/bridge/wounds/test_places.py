"""A hit lands on the victim's own locations."""

import pytest

from sunder_bridge import fighters
from tests.bridge.table.game import wear


def with_dr(game, **places):
    actor = fighters.load("orc")
    for row in actor["system"]["hitlocations"].values():
        if (dr := places.get(row["where"].replace(" ", "_").lower())) is not None:
            row.update({"dr": dr, "import": dr})
    return game.add(actor, name="Orc")


def cut_at(game, victim, modifier, total=5):
    attack = game.attack(game.knight, victim, "Broadsword (Swung)", modifiers=modifier)
    game.defend(victim, "dodge", by=-1)
    game.damage(game.knight, total, "cut", attack)
    return game.gm_sees()


@pytest.mark.parametrize(
    ("modifier", "said"),
    [
        ("to hit Left Arm", "7 injury (cut) to the left arm"),
        ("to hit Right Arm", "1 injury (cut) to the right arm"),
        ("a impactar Brazo Izquierdo", "7 injury (cut) to the left arm"),
        ("a impactar Cráneo", "4 injury (cut) to the skull"),
    ],
)
def test_a_called_shot_meets_that_places_own_armor(game, modifier, said):
    assert said in cut_at(game, with_dr(game, right_arm=4, left_arm=0), {modifier: -2})


def test_an_arm_with_no_side_waits_for_the_gm_if_the_two_differ(game):
    game.configure(auto_injury=True)
    orc = with_dr(game, right_arm=4, left_arm=0)
    assert "names no side" in cut_at(game, orc, {"to hit Arm": -2})
    assert orc.hp == 15
    game.click("Hit location", value="Left Arm")
    assert orc.hp == 8


def test_an_arm_with_no_side_needs_no_question_if_the_two_are_alike(game, orc):
    game.configure(auto_injury=True)
    cut_at(game, orc, {"to hit Arm": -2})
    assert orc.hp == 11


def test_a_place_that_he_lacks_is_named(game, orc):
    game.configure(auto_injury=True)
    game.strike(orc, 5, location="Turret")
    assert ("has no hit location “Turret”" in game.gm_sees(), orc.hp) == (True, 15)


def test_random_is_one_click_on_his_own_table_and_can_be_overridden(game, orc):
    game.rig(location=15, side=5)
    game.strike(orc, 3)
    assert "3 injury (cr) to the left hand" in game.click("Random location")
    assert "to the right hand" in game.say("die side 2")
    assert "to the face" in game.say("die location 5")
    game.rig(location=17)
    assert "to the neck" in game.click("Random location")


@pytest.mark.parametrize("how", ["game_aid", "sunder"])
def test_random_can_be_the_default_and_a_called_shot_outranks_it(game, orc, how):
    game.game_aid(random_location=True) if how == "game_aid" else game.say("rules default_location random")
    game.rig(location=6)
    assert "to the right leg" in cut_at(game, orc, None)
    assert "to the neck" in cut_at(game, orc, {"to hit Neck": -5})


def test_a_table_can_keep_the_torso_whatever_game_aid_says(game, orc):
    game.game_aid(random_location=True)
    game.say("rules default_location torso")
    assert "to the torso" in cut_at(game, orc, None)


def test_a_random_place_is_shown_while_the_defense_may_still_come(game, orc):
    game.game_aid(random_location=True)
    game.rig(location=11)
    game.damage(game.ogre, 6, parent=game.attack(game.ogre, orc, "Maul (Swung)"))
    assert "stands to take 4 injury (cr) to the groin" in game.gm_sees()


def test_armor_wear_goes_to_the_place_that_was_rolled(game, orc):
    game.configure(switches={"armor_wear": True}, default_location="random")
    game.rig(location=12)
    cut_at(game, orc, None)
    game.click("Apply")
    assert [record["id"] for record in orc.flags["wear"]] == ["armor:left arm:0"]


@pytest.mark.parametrize(
    ("place", "axe", "shield"),
    [
        ("Right Arm", "dropped", None),
        ("Left Arm", None, "unready"),
        ("left hand", None, None),
        ("Left Leg", None, None),
    ],
)
def test_a_crippled_arm_lets_go_of_what_it_held_once_the_wound_is_applied(game, orc, place, axe, shield):
    game.strike(orc, 10, "cut", location=place)
    assert not orc.flags.get("wear")
    game.click("Apply")
    assert (wear(orc, "Axe").get("hold"), wear(orc, "Small Shield").get("hold")) == (axe, shield)
    game.say("undo")
    assert not orc.flags.get("wear")


def test_a_location_that_he_lacks_is_named(game, orc):
    game.strike(orc, 9, "cut")
    assert "tail" in game.say("location left tail").casefold()


def test_a_called_shot_at_a_tail_that_he_lacks_waits_for_the_gm(game, orc):
    game.configure(auto_injury=True)
    cut_at(game, orc, {"to hit Tail": -3})
    assert (orc.hp, "has no hit location “Tail”" in game.gm_sees()) == (15, True)


def test_a_location_for_a_blow_that_was_parried_says_that_it_changes_nothing(game):
    game.swing()
    game.parry()
    assert "was stopped before it reached Knight" in game.say("location left arm")


def test_a_wing_is_not_called_an_arm_in_the_working(game):
    actor = fighters.load("orc")
    actor["system"]["hitlocations"]["00099"] = {"where": "Wing", "dr": "0", "import": "0", "roll": "-"}
    game.strike(game.add(actor, name="Drake"), 9, "cut")
    game.say("location wing")
    assert ("cut to the Wing" in game.gm_sees(), "the arm" in game.gm_sees()) == (True, False)
