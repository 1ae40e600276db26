"""A roll that fits only if nobody has slipped, where there is a sign that somebody has, is asked about.

The maul's 9 is 7 injury to the knight or to an orc, and costs a parrying sword 3 HP.
Sunder's own 15 costs it 9.
"""

import pytest

from tests.bridge.table.game import Game, wear

MAUL, AXE, SWUNG, THRUST = "Maul (Swung)", "Axe (Swung)", "Broadsword (Swung)", "Broadsword (Thrust)"
RAPID = {"Rapid Strike": -3}
ROW = {"label": MAUL}


@pytest.fixture
def game():
    return Game(prompts=True, auto_injury=True, switches={"grip_roll": False})


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")


@pytest.fixture
def lucky(game):
    return game.add_with("ogre", "Luck", name="Lucky")


def sword(game):
    return wear(game.knight, "Broadsword").get("lost", 0)


def asked(game, what):
    return any(what in question for question in game.questions())


# A Dodge proves no attack


def no_target(game, orc):
    return game.attack(game.ogre, None, MAUL)


def a_hit_after_a_miss(game, orc):
    game.swing(by=-1)
    return game.swing()


def a_miss_after_a_hit(game, orc):
    swing = game.swing()
    game.swing(by=-1)
    return swing


def a_second_roll_on_a_feint(game, orc):
    game.turn(game.ogre)
    game.maneuver(game.ogre, "feint")
    game.swing(by=-1)
    return game.swing()


def a_turn_to_another_foe(game, orc):
    swing = game.swing()
    game.attack(game.ogre, orc, MAUL)
    game.defend(orc, "dodge", by=5)
    return swing


def a_drop_that_moved_it(game, orc):
    swing = game.attack(game.ogre, orc, MAUL)
    game.drop(game.damage(game.ogre, 9, parent=swing), game.knight)
    return swing


def anothers_defense(game, orc):
    swing = game.swing()
    game.defend(orc, "parry", AXE)
    return swing


@pytest.mark.parametrize(
    "doubt",
    [
        no_target,
        a_hit_after_a_miss,
        a_miss_after_a_hit,
        a_second_roll_on_a_feint,
        a_turn_to_another_foe,
        a_drop_that_moved_it,
        anothers_defense,
    ],
)
def test_a_dodge_against_an_attack_that_may_not_be_on_him_is_asked_about(game, orc, doubt):
    game.damage(game.ogre, 9, parent=doubt(game, orc))
    game.defend(game.knight, "dodge", by=-3)
    assert (game.knight.hp, asked(game, "Knight's Dodge")) == (14, True)


@pytest.mark.parametrize("doubt", [no_target, a_hit_after_a_miss, a_miss_after_a_hit, a_turn_to_another_foe])
def test_a_parry_shows_that_such_an_attack_is_on_him(game, orc, doubt):
    doubt(game, orc)
    game.parry()
    assert (sword(game), game.questions()) == (9, [])


def test_a_dodge_against_the_second_blow_of_a_rapid_strike_is_not_asked_about(game):
    game.swing(by=-1, modifiers=RAPID)
    game.damage(game.ogre, 9, parent=game.swing(modifiers=RAPID))
    game.defend(game.knight, "dodge", by=-3)
    assert (game.knight.hp, game.questions()) == (7, [])


@pytest.mark.parametrize(("first_by", "kind"), [(9, "dodge"), (-3, "block")])
def test_a_stray_dodge_or_a_second_defense_does_not_make_a_double_click_two_attacks(game, first_by, kind):
    game.swing()
    second = game.swing()
    game.parry(by=first_by)
    game.defend(game.knight, kind, by=-3)
    game.damage(game.ogre, 9, parent=second)
    assert (game.knight.hp, asked(game, "rolled to attack twice")) == (14, True)


# Every attack that a defense could be for counts


@pytest.mark.parametrize("doubt", [no_target, a_turn_to_another_foe])
def test_a_parry_that_could_be_for_a_misaimed_attack_does_not_join_a_doubtful_one(game, orc, doubt):
    doubt(game, orc)
    game.attack(game.add("orc", name="Other"), orc, AXE)
    game.parry()
    assert (sword(game), bool(game.buttons("Other's Axe (Swung), though aimed at Orc"))) == (0, True)


def test_two_attacks_with_no_target_are_not_met_in_order(game):
    for _ in range(2):
        game.attack(game.ogre, None, MAUL, modifiers=RAPID)
    game.parry()
    assert (sword(game), asked(game, "Knight's Parry")) == (0, True)


def test_a_defense_may_be_for_the_hit_that_was_just_applied_without_one(game, orc):
    game.drop(game.damage(game.ogre, 9, parent=game.swing()), game.knight)
    game.attack(orc, game.knight, AXE)
    game.parry()
    assert (game.knight.hp, len(game.questions())) == (7, 1)
    game.answer("Ogre's Maul")
    assert (game.knight.hp, sword(game)) == (14, 3)


def test_a_defense_after_two_others_have_attacked_is_asked_about(game, orc):
    game.swing()
    other = game.add("orc", name="Other")
    game.attack(orc, other, AXE)
    game.defend(other, "dodge", by=5)
    game.attack(other, orc, AXE)
    game.parry()
    assert (sword(game), asked(game, "Knight's Parry")) == (0, True)


def test_the_gm_may_roll_three_foes_attacks_before_anybody_defends(game, orc):
    game.swing()
    game.attack(orc, game.add("archer"), AXE)
    game.attack(game.add("orc", name="Other"), game.add("spearman"), AXE)
    game.parry()
    assert (sword(game), game.questions()) == (9, [])


def test_the_same_parry_again_may_be_for_the_attack_that_he_passed_over(game, orc):
    damage = game.damage(game.ogre, 9, parent=game.swing())
    game.attack(orc, game.knight, AXE)
    game.parry(by=9, exchange=2)
    game.parry()
    game.drop(damage, game.knight)
    assert (game.knight.hp, asked(game, "Knight's Parry")) == (14, True)


def test_a_parry_is_offered_for_a_hit_on_a_helpless_foe_though_another_has_attacked(game, orc):
    game.turn(game.ogre)
    game.maneuver(orc, "aoa_determined")
    game.attack(game.ogre, orc, MAUL)
    game.attack(game.knight, game.ogre, SWUNG, by=-1)
    game.parry()
    game.damage(game.ogre, 9, targets=[orc.uuid])
    assert (orc.hp, bool(game.buttons("Ogre's Maul (Swung), though aimed at Orc"))) == (15, True)


def test_a_parry_does_not_go_to_a_roll_that_the_one_he_has_met_may_replace(game):
    game.swing()
    game.swing()
    game.parry(by=9, exchange=2)
    game.parry()
    assert (sword(game), asked(game, "Knight's Parry")) == (0, True)


def test_the_first_of_three_unlike_attack_rolls_takes_no_defense_by_itself(game, orc):
    for row in (THRUST, SWUNG, SWUNG):
        game.attack(game.knight, orc, row)
    game.defend(orc, "parry", AXE)
    assert asked(game, "Orc's Parry")


# An answer settles only its own roll


def test_an_answer_leaves_the_next_defense_with_every_attack_that_it_could_be_for(game, orc):
    game.turn(game.ogre)
    game.attack(game.ogre, None, MAUL, modifiers=RAPID)
    game.turn(orc)
    game.swing(modifiers=RAPID)
    game.attack(orc, game.knight, AXE)
    game.parry(by=9)
    game.defend(game.knight, "block", by=9)
    game.say("answer #4 #2")
    assert (bool(game.buttons("Ogre's Maul")), bool(game.buttons("Orc's Axe"))) == (True, True)


def test_a_defense_for_a_new_attack_is_kept_behind_many_clicks_for_an_old_one(game, orc):
    game.attack(orc, None, AXE)
    for _ in range(3):
        game.defend(game.knight, "dodge", by=5)
    game.swing()
    game.parry()
    while asked(game, "Dodge"):
        game.answer("Something else")
    game.answer("Ogre's Maul")
    assert sword(game) == 9


def test_a_second_click_of_damage_does_not_go_to_the_next_hit_when_the_first_is_placed(game, orc):
    for victim in (game.knight, orc):
        game.attack(game.ogre, victim, MAUL, modifiers=RAPID)
        game.defend(victim, "dodge", by=-2)
    for total in (9, 12):
        game.damage(game.ogre, total, roll=ROW)
    game.answer("Maul (Swung) on Knight")
    assert (game.knight.hp, orc.hp, asked(game, "damage roll (12)")) == (7, 15, True)


def test_apply_on_a_late_exchange_waits_for_the_question_about_it(game):
    game.swing(age=600)
    game.parry(age=600)
    game.damage(game.ogre, 9, roll={"label": "Natural Attacks (Punch)"}, age=600)
    assert ("still open" in game.say("apply #1"), sword(game)) == (True, 0)


def test_keeping_one_attack_keeps_its_own_damage_and_not_the_other_rows(game, orc):
    thrust, swing = (game.attack(game.knight, orc, row) for row in (THRUST, SWUNG))
    game.damage(game.knight, 9, "imp", thrust, roll={"label": THRUST})
    game.damage(game.knight, 4, "cut", swing, roll={"label": SWUNG})
    game.say("undefended #2")
    game.answer("Only Broadsword (Swung)")
    assert orc.hp == 13


def test_a_defense_that_was_rolled_twice_before_luck_was_chosen_is_the_first(game, lucky):
    game.attack(lucky, game.knight, MAUL, by=-1, total=14)
    game.roll_for(game.buttons("Luck")[0], 9)
    game.parry()
    game.parry(total=4)
    game.answer("Luck: keep the 9")
    assert sword(game) == 9


def test_lucks_rerolls_of_a_defense_against_a_misaimed_attack_outlast_the_first_roll(game, orc, lucky):
    game.attack(game.knight, orc, SWUNG)
    for total in (16, 9):
        game.defend(lucky, "dodge", total=total)
    game.answer("Something else")
    assert asked(game, "Lucky's Dodge (9)")


def test_a_choice_by_luck_follows_its_damage_when_two_attack_rolls_become_one(game, lucky):
    game.attack(lucky, game.knight, "Natural Attacks (Punch)")
    game.attack(lucky, game.knight, MAUL)
    game.parry(by=-3)
    for total in (5, 9):
        game.damage(lucky, total, roll=ROW)
    game.answer("Only Maul")
    assert game.knight.hp == 14
    game.answer("Luck: keep the 9")
    assert game.knight.hp == 7


# Damage


def test_early_damage_is_asked_about_though_he_has_missed_and_another_has_attacked(game, orc):
    game.turn(game.ogre)
    game.swing(by=-1, modifiers=RAPID)
    game.damage(game.ogre, 9, roll=ROW)
    game.attack(orc, game.ogre, AXE, by=-1)
    game.swing(modifiers=RAPID)
    game.parry()
    assert sword(game) == 0
    game.answer("Maul (Swung) on Knight")
    assert sword(game) == 3


def test_damage_that_was_rolled_for_a_miss_is_not_asked_about_in_his_next_turn(game, orc):
    game.turn(game.ogre)
    game.swing(by=-1)
    game.damage(game.ogre, 9, roll=ROW)
    game.turn(orc)
    game.attack(orc, game.ogre, AXE, by=-1)
    game.turn(game.ogre, 2)
    game.swing()
    assert game.questions() == []


def test_damage_before_any_defense_is_asked_about_if_another_hit_waits_with_that_row(game, orc):
    for victim in (orc, game.knight):
        game.attack(game.ogre, victim, MAUL, modifiers=RAPID)
    game.damage(game.ogre, 9, roll=ROW, targets=[game.knight.uuid])
    game.parry(by=-3)
    assert (game.knight.hp, asked(game, "damage roll")) == (14, True)


def test_damage_follows_a_hit_to_its_true_victim_though_the_target_is_still_wrong(game, orc):
    game.attack(game.ogre, orc, MAUL)
    game.parry(by=-3)
    game.answer("Ogre's Maul")
    game.damage(game.ogre, 9, roll=ROW, targets=[orc.uuid])
    assert (game.knight.hp, orc.hp, game.questions()) == (7, 15, [])


def test_damage_that_may_be_luck_or_for_another_hit_is_offered_as_both(game, orc, lucky):
    for victim in (orc, game.knight):
        game.attack(lucky, victim, MAUL)
    game.parry(by=-3)
    for total in (5, 9):
        game.damage(lucky, total, roll=ROW, targets=[game.knight.uuid])
    game.answer("Luck: keep the 9")
    assert (game.knight.hp, orc.hp, game.questions()) == (7, 15, [])


def test_a_critical_hit_that_follows_a_miss_for_no_reason_waits_for_apply(game):
    game.swing(by=-1)
    game.damage(game.ogre, 9, parent=game.swing(total=4))
    assert game.knight.hp == 14
    game.click("Apply 7")
    assert game.knight.hp == 7


def test_an_answer_does_not_wound_a_foe_who_neither_defended_nor_is_targeted(game, orc):
    game.attack(game.ogre, orc, MAUL, total=4)
    game.damage(game.ogre, 9, roll=ROW, targets=[game.knight.uuid])
    game.answer("Maul (Swung) on Orc")
    assert orc.hp == 15
    game.click("Apply 7")
    assert orc.hp == 8


# A drop is no answer


def test_typed_damage_that_is_dropped_twice_on_one_who_parried_it_wounds_nobody(game, orc):
    game.swing()
    game.parry(by=9)
    damage = game.damage(game.ogre, 15, roll={"formula": "3d+6"}, targets=[orc.uuid])
    for _ in range(2):
        game.drop(damage, game.knight)
    assert (game.knight.hp, "stopped that blow" in game.told()) == (14, True)


def test_damage_is_not_dropped_on_one_whose_defense_against_it_is_in_question(game, orc):
    swing = game.attack(game.ogre, orc, MAUL)
    game.parry(by=9)
    damage = game.damage(game.ogre, 9, parent=swing, roll=ROW)
    game.drop(damage, game.ogre)
    for _ in range(2):
        game.drop(damage, game.knight)
    assert (game.knight.hp, "still open" in game.told()) == (14, True)


def test_a_second_drop_does_not_apply_a_hit_that_the_first_made_of_an_attacks_damage(game, orc):
    swing = game.swing()
    game.parry(by=-3)
    damage = game.damage(game.ogre, 9, parent=swing, roll=ROW)
    for _ in range(2):
        game.drop(damage, orc)
    assert (orc.hp, "click Apply on #2" in game.told()) == (15, True)
    game.click("Apply 7", 2)
    assert orc.hp == 8


def test_a_drop_brings_back_a_hit_that_a_drop_took_to_the_wrong_token(game, orc):
    swings = [game.swing(modifiers=RAPID) for _ in range(2)]
    first, _ = (
        game.damage(game.ogre, total, parent=one, roll=ROW) for total, one in zip((9, 5), swings, strict=True)
    )
    game.drop(first, orc)
    game.drop(first, game.knight)
    game.click("Apply 7", 1)
    game.click("Apply 3", 2)
    assert (game.knight.hp, orc.hp) == (4, 15)


def test_a_drop_does_not_give_an_attacks_damage_to_an_old_hit_of_anothers(game, orc):
    other = game.add("orc", name="Other")
    game.attack(other, game.knight, AXE)
    game.attack(game.ogre, orc, MAUL, by=-1)
    damage = game.damage(orc, 9, "cut", game.attack(orc, game.ogre, AXE), roll={"label": AXE})
    game.drop(damage, game.knight)
    assert ("Orc" in game.gm_sees(), "Other" in game.gm_sees()) == (True, False)


def test_other_dice_are_not_taken_for_a_further_roll_of_a_hit(game):
    game.damage(game.ogre, 9, parent=game.swing())
    game.drop(game.damage(game.ogre, 4, roll={"formula": "1d"}), game.knight)
    game.parry()
    assert sword(game) == 3


# One roll writes nothing


def critical_beat(game, foe, row=SWUNG):
    game.turn(game.knight)
    game.rig({"attacker.beat": 3, "defender.beat": 18})
    game.say("beat", game.knight, targets=[foe])
    return game.attack(game.knight, foe, row, total=4, by=12)


def beaten(token):
    return "sunder-beaten" in token.actor.statuses


@pytest.mark.parametrize("then", ["a turn", "a roll", "Apply"])
def test_a_beat_that_allows_no_defense_is_written_when_the_table_goes_on(game, orc, then):
    critical_beat(game, orc)
    assert (beaten(orc), "with the next roll or turn" in game.gm_sees()) == (False, True)
    if then == "a turn":
        game.turn(orc)
    elif then == "a roll":
        game.attack(orc, game.knight, AXE, by=-1)
    else:
        game.click("Apply")
    assert (beaten(orc), game.questions()) == (True, [])


@pytest.mark.parametrize("by", [6, -1])
@pytest.mark.parametrize("slip", ["row", "target"])
def test_such_a_beat_is_never_written_if_the_next_roll_corrects_it(game, orc, slip, by):
    critical_beat(game, orc, THRUST if slip == "row" else SWUNG)
    game.attack(game.knight, orc if slip == "row" else game.ogre, SWUNG, by=by)
    game.turn(orc)
    assert (beaten(orc), asked(game, "rolled to attack twice")) == (False, True)
    game.say("answer #3 #2")
    assert not beaten(orc)


@pytest.mark.parametrize("then", ["the link returns", "a step back", "a step back and on again"])
def test_such_a_beat_waits_while_the_tracker_does_not_move_on(game, orc, then):
    game.turn(game.ogre)
    critical_beat(game, orc)
    if "back" in then:
        game.turn(game.ogre)
    if then != "a step back":
        game.turn(game.knight)
    assert not beaten(orc)
    game.turn(orc)
    assert beaten(orc)


def test_such_a_beat_is_written_when_the_combat_is_left(game, orc):
    critical_beat(game, orc)
    game.turn(None)
    assert "with the next roll or turn" not in game.gm_sees(1)


def test_the_card_of_such_a_beat_tells_the_gm_of_a_maneuver_that_allows_no_defense(game, orc):
    game.maneuver(orc, "aoa_determined")
    game.say("beat", game.knight, targets=[orc])
    game.attack(game.knight, orc, SWUNG)
    assert "Orc can't defend, being on All-Out Attack" in game.gm_sees()
    assert "All-Out Attack" not in game.players_see()


def test_the_rolls_of_an_attack_that_was_repeated_at_another_foe_are_named_by_their_foes(game, orc):
    critical_beat(game, orc)
    game.attack(game.knight, game.ogre, SWUNG, total=9)
    game.answer("Only the 9, on Ogre")
    assert (beaten(orc), game.questions()) == (False, [])
