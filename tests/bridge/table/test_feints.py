"""A feint is a Quick Contest. The orc has skill 14, and unless rigged otherwise he resists by 4."""

import pytest

from tests.bridge.table.game import ANN, Game, modifiers, wear

SWORD, AXE = "Broadsword (Swung)", "Axe (Swung)"


@pytest.fixture
def game():
    game = Game(prompts=True, dice="players", auto_injury=True, switches={"grip_roll": False})
    game.rig(feint=10)
    return game


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")


def feint(game, orc, maneuver="feint", by=7):
    game.turn(game.knight)
    game.maneuver(game.knight, maneuver)
    return game.attack(game.knight, orc, SWORD, by=by)


def next_round(game, orc, number, maneuver="attack"):
    game.turn(orc, number - 1)
    game.turn(game.knight, number)
    game.maneuver(game.knight, maneuver)


def test_a_feint_takes_no_defense_and_its_card_is_the_gms_alone(game, orc):
    feint(game, orc)
    assert "puts Orc at -3 to defend against next turn's attacks" in game.gm_sees(1)
    assert (game.players_see(), game.buttons("Dodge"), modifiers(orc)) == ("", [], {})
    assert list(game.waiting(ANN)) == ["Knight's feint puts Orc at -3 to defend against next turn's attacks."]


@pytest.mark.parametrize("maneuver", ["attack", "aoa_double", "feint"])
def test_its_margin_reaches_the_defenses_against_his_next_turn_and_no_later_one(game, orc, maneuver):
    feint(game, orc)
    next_round(game, orc, 2, maneuver)
    for _ in range(2 if maneuver == "aoa_double" else 1):
        game.attack(game.knight, orc, SWORD)
        assert modifiers(orc) == {"feint": -3}
        game.defend(orc, "dodge", by=2)
        assert "added -3 to the defense roll (feint)" in game.told()
    next_round(game, orc, 3)
    game.attack(game.knight, orc, SWORD)
    assert modifiers(orc) == {}


def test_it_ends_unused_with_his_next_turn(game, orc):
    feint(game, orc)
    next_round(game, orc, 2)
    game.turn(orc, 2)
    assert game.waiting(ANN) == {}
    game.turn(game.knight, 3)
    game.attack(game.knight, orc, SWORD)
    assert modifiers(orc) == {}


def test_it_helps_nobody_else_and_against_nobody_else(game, orc):
    feint(game, orc)
    game.turn(game.ogre)
    game.attack(game.ogre, orc, "Maul (Swung)")
    assert modifiers(orc) == {}
    game.defend(orc, "dodge", by=9)
    game.turn(game.knight, 2)
    game.maneuver(game.knight, "attack")
    game.attack(game.knight, game.ogre, SWORD)
    assert modifiers(game.ogre) == {}


def test_an_all_out_attacks_feint_serves_that_turns_attack_alone(game, orc):
    feint(game, orc, "aoa_feint")
    game.attack(game.knight, orc, SWORD)
    game.defend(orc, "dodge", by=4, modifiers={"Sunder: feint": -3})
    game.drop(game.damage(game.knight, 9, "cut"), orc)
    assert (orc.hp, game.questions(), "stopped that blow" in game.told()) == (15, [], True)
    next_round(game, orc, 2)
    game.attack(game.knight, orc, SWORD)
    assert modifiers(orc) == {}


def test_a_defense_that_comes_after_the_turn_has_passed_still_has_the_penalty(game, orc):
    feint(game, orc, "aoa_feint")
    game.attack(game.knight, orc, SWORD)
    game.turn(orc)
    game.defend(orc, "dodge", by=2, exchange=2)
    game.damage(game.knight, 6, "cut", exchange=2)
    assert orc.hp == 9


@pytest.mark.parametrize(
    ("by", "resisted", "said"), [(-1, 18, "fails"), (3, 9, "sees through"), (3, 16, "at -3")]
)
def test_the_contest_goes_by_the_book(game, orc, by, resisted, said):
    game.rig(feint=resisted)
    feint(game, orc, by=by)
    assert said in game.gm_sees(1)


@pytest.mark.parametrize("how", ["button", "sheet"])
def test_a_player_resists_with_her_own_dice_and_her_parry_waits_for_that(game, how):
    game.turn(game.ogre)
    game.maneuver(game.ogre, "aoa_feint")
    game.swing(by=6)
    assert game.waiting(ANN) == {"Knight: roll feint resistance.": ["Roll feint resistance (15)"]}
    game.swing()
    game.parry(by=5)
    assert not wear(game.knight, "Broadsword")
    if how == "button":
        game.roll_for(game.buttons("Roll feint", ANN)[0], 11)
    else:
        game.attack(game.knight, game.ogre, SWORD, total=11)
    assert ("rolled 10 against 13" in game.gm_sees(2), wear(game.knight, "Broadsword")) == (True, {"lost": 9})


def test_outside_combat_a_roll_is_called_a_feint_by_a_button_and_can_be_called_back(game, orc):
    game.attack(game.knight, orc, SWORD, by=7)
    assert "not yours" in game.say("feint #1", author=ANN.model_copy(update={"id": "bo"}))
    game.press("It was a feint", ANN)
    assert game.buttons("Dodge") == []
    game.press("It was an attack", ANN)
    assert len(game.buttons("Dodge")) == 1
    game.press("It was a feint", ANN)
    game.attack(orc, game.ogre, AXE, by=-1)
    game.attack(game.knight, orc, SWORD)
    assert modifiers(orc) == {"feint": -3}


def test_the_first_of_two_rolls_can_be_said_to_have_been_a_feint(game, orc):
    game.attack(game.knight, orc, SWORD, by=7)
    game.attack(game.knight, orc, SWORD, by=2)
    game.press("The first was a feint", ANN)
    assert (modifiers(orc), len(game.buttons("Dodge"))) == ({"feint": -3}, 1)


def test_the_gm_can_change_or_undo_a_feint(game, orc):
    feint(game, orc, "aoa_feint")
    game.attack(game.knight, orc, SWORD)
    game.say("die #1 feint 13")
    assert modifiers(orc) == {"feint": -6}
    game.say("undo #1")
    assert modifiers(orc) == {}


def test_a_feint_with_no_target_takes_one_by_its_button(game, orc):
    feint(game, None)
    game.press("Use my target", ANN, targets=[orc])
    assert "puts Orc at -3" in game.gm_sees(1)


def test_an_all_out_attacks_feint_serves_its_attack_though_the_tracker_has_moved_on(game, orc):
    feint(game, orc, "aoa_feint")
    game.turn(orc)
    game.attack(game.knight, orc, SWORD)
    assert modifiers(orc) == {"feint": -3}


def test_an_attack_that_is_taken_for_a_feint_wounds_nobody_and_can_be_put_right(game, orc):
    feint(game, orc, by=2)
    game.defend(orc, "dodge", by=4)
    damage = game.damage(game.knight, 8, "cut")
    assert "Was that an attack?" in game.questions()[0]
    game.press("It was an attack", ANN)
    game.drop(damage, orc)
    assert (orc.hp, "stopped that blow" in game.told()) == (15, True)


def test_damage_that_is_dropped_after_a_feint_is_never_automatic(game, orc):
    feint(game, orc)
    game.drop(game.damage(game.knight, 8, "cut"), orc)
    assert orc.hp == 15


def test_a_feint_ends_with_its_combat(game, orc):
    feint(game, orc)
    game.turn(None, ended=[orc.uuid])
    assert game.waiting() == {}
    next_round(game, orc, 2)
    game.attack(game.knight, orc, SWORD)
    assert modifiers(orc) == {}


def test_a_resistance_that_nobody_rolled_leaves_the_list_with_its_feint(game, orc):
    game.turn(game.ogre)
    game.maneuver(game.ogre, "feint")
    game.swing(by=6)
    for turn in ((orc, 1), (game.ogre, 2), (orc, 2)):
        assert len(game.waiting(ANN)) == 1
        game.turn(*turn)
    assert game.waiting(ANN) == {}


def test_a_feint_that_gets_its_target_late_still_reaches_the_attack_after_it(game, orc):
    feint(game, None, "aoa_feint")
    game.attack(game.knight, orc, SWORD)
    game.say("target #1", targets=[orc])
    assert modifiers(orc) == {"feint": -3}


def test_calling_a_feint_back_and_forth_does_not_roll_the_resistance_anew(game, orc):
    keys, roller = [], game.roller
    game.roller = lambda key, count: keys.append(key) or roller(key, count)
    feint(game, orc)
    for line in ("feint no", "feint"):
        game.say(line, author=ANN)
    assert len(keys) == 2
    assert keys[0] == keys[1]


def test_a_player_cannot_turn_an_old_feint_into_an_attack(game, orc):
    feint(game, orc)
    for attacker, label in ((orc, AXE), (game.ogre, "Maul (Swung)")):
        game.attack(attacker, game.knight, label, by=-1)
    assert "only the GM" in game.say("feint #1 no", author=ANN)


def test_a_feint_at_a_hidden_foe_tells_the_player_nothing(game, orc):
    orc.hidden = True
    feint(game, None)
    game.press("Use my target", targets=[orc])
    assert game.waiting(ANN) == {}


def test_a_feint_that_served_an_attack_in_its_own_turn_serves_none_in_the_next(game, orc):
    feint(game, orc, "attack")
    game.press("It was a feint", ANN)
    game.attack(game.knight, orc, SWORD)
    game.defend(orc, "dodge", by=9)
    next_round(game, orc, 2)
    game.attack(game.knight, orc, SWORD)
    assert (modifiers(orc), game.waiting(ANN)) == ({}, {})
