"""While one roll is in question, no other roll or drop settles it by the way.

The maul's 9 is 7 injury to the knight or to an orc, and costs a parrying sword 3 HP.
"""

import pytest

from tests.bridge.table.game import Game, wear

MAUL, AXE = "Maul (Swung)", "Axe (Swung)"
RAPID = {"Rapid Strike": -3}
ROW = {"label": MAUL}


@pytest.fixture
def game():
    return Game(prompts=True, auto_injury=True, switches={"grip_roll": False})


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")


def test_a_defense_in_question_may_be_a_second_one_though_other_attacks_wait(game, orc):
    game.turn(game.ogre)
    swing = game.swing()
    game.attack(orc, game.knight, AXE)
    game.attack(game.add("orc", name="Other orc"), game.knight, AXE)
    game.defend(game.knight, "dodge", by=-3, exchange=1)
    game.parry()
    game.damage(game.ogre, 9, parent=swing)
    assert game.knight.hp == 14
    game.answer("A second defense against Ogre")
    assert (game.knight.hp, wear(game.knight, "Broadsword")["lost"]) == (14, 3)


def test_a_second_click_of_damage_does_not_join_a_hit_whose_victim_is_in_question(game, orc):
    first = game.attack(game.ogre, orc, MAUL, modifiers=RAPID)
    game.attack(game.ogre, orc, MAUL, modifiers=RAPID)
    game.say("undefended #1")
    game.parry(by=-3)
    game.damage(game.ogre, 2, parent=first)
    game.damage(game.ogre, 9, roll=ROW, targets=[orc.uuid])
    game.say("answer #3 #2")
    assert game.knight.hp == 14
    assert "damage roll (9)" in game.questions()[0]


def test_a_drop_on_a_token_that_no_hit_can_be_on_does_not_use_up_a_roll_in_question(game, orc):
    game.swing()
    game.defend(game.knight, "dodge", by=-3)
    damage = game.damage(game.ogre, 9, roll=ROW, targets=[orc.uuid])
    game.drop(damage, game.ogre)
    assert "damage roll (9)" in game.told()
    game.answer("Maul (Swung) on Knight")
    assert (game.knight.hp, game.ogre.hp) == (7, 20)


def test_a_drop_does_not_swap_the_damage_of_an_unmet_hit_for_a_roll_that_may_be_anothers(game):
    game.swing(modifiers=RAPID)
    second = game.swing(modifiers=RAPID)
    game.defend(game.knight, "dodge", by=5)
    game.damage(game.ogre, 9, parent=second)
    game.drop(game.damage(game.ogre, 14, parent=second), game.knight)
    assert "may be for Ogre's other attack" in game.told()
    game.parry()
    assert wear(game.knight, "Broadsword")["lost"] == 3


def test_a_late_dodge_is_not_taken_for_one_against_another_players_attack_on_a_foe(game, orc):
    archer = game.add("archer", name="Archer", owners=["bob"])
    game.turn(game.ogre)
    game.swing()
    game.turn(archer)
    game.attack(archer, orc, "Edged Rapier (Thrust)")
    game.defend(game.knight, "dodge", by=3)
    game.defend(orc, "dodge", by=3)
    assert (len(game.questions()), game.buttons("Archer's")) == (1, [])
    game.answer("Ogre's Maul")
    assert game.questions() == []
