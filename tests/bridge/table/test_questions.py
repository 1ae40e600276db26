"""A roll joins by itself only when one reading fits. Otherwise Sunder asks, and writes nothing meanwhile.

The maul's 9 is 7 injury to the knight, and 7 to an orc. Unrigged, Sunder's own roll for it is 15.
"""

import pytest

from sunder_bridge import fighters
from tests.bridge.table.game import ANN, Game, wear

MAUL, SWUNG, THRUST = "Maul (Swung)", "Broadsword (Swung)", "Broadsword (Thrust)"


@pytest.fixture(params=["cards", "prompts"])
def game(request):
    return Game(prompts=request.param == "prompts", auto_injury=True, switches={"grip_roll": False})


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")


def sword(game):
    return wear(game.knight, "Broadsword").get("lost", 0)


def two_failed_dodges(game, orc):
    for victim in (game.knight, orc):
        game.attack(game.ogre, victim, MAUL)
        game.defend(victim, "dodge", by=-2)


def test_damage_goes_to_the_one_of_two_victims_who_is_targeted(game, orc):
    two_failed_dodges(game, orc)
    game.damage(game.ogre, 9, targets=[orc.uuid])
    assert (game.knight.hp, orc.hp, game.questions()) == (14, 8, [])


def test_the_other_victims_damage_is_asked_about_if_the_target_was_not_changed(game, orc):
    two_failed_dodges(game, orc)
    for total in (9, 5):
        game.damage(game.ogre, total, targets=[orc.uuid])
    assert (game.knight.hp, orc.hp) == (14, 8)
    game.answer("Maul (Swung) on Knight")
    assert (game.knight.hp, orc.hp, game.questions()) == (11, 8, [])


def test_damage_with_nobody_targeted_is_asked_about_and_a_drop_answers(game, orc):
    two_failed_dodges(game, orc)
    damage = game.damage(game.ogre, 9)
    assert (game.knight.hp, orc.hp, len(game.questions())) == (14, 15, 1)
    game.drop(damage, orc)
    assert (orc.hp, game.questions()) == (15, [])
    game.click("Apply 7", 2)
    assert (game.knight.hp, orc.hp) == (14, 8)


def test_a_dodge_for_something_else_leaves_an_applied_wound_and_its_question_goes_away(game, orc):
    game.swing()
    game.parry(by=-1)
    game.damage(game.ogre, 9)
    game.defend(game.knight, "dodge", by=4)
    assert game.knight.hp == 7
    game.attack(game.knight, orc, SWUNG)
    assert (game.knight.hp, game.questions()) == (7, [])


def test_damage_rolled_before_a_parried_attack_serves_the_parried_blow_when_it_is_dropped(game):
    damage = game.damage(game.ogre, 9, roll={"label": MAUL})
    game.swing()
    game.parry()
    assert sword(game) == 0
    game.drop(damage, game.knight)
    assert (game.knight.hp, sword(game), game.questions()) == (14, 3, [])
    assert "stopped that blow" in game.told()


@pytest.mark.parametrize(("answer", "hp"), [("Something else", 7), ("Maul (Swung) on Knight", 11)])
def test_damage_rolled_before_the_attack_and_again_after_it_waits_for_the_answer(game, answer, hp):
    game.damage(game.ogre, 5, roll={"label": MAUL})
    game.swing()
    game.parry(by=-1)
    game.damage(game.ogre, 9, roll={"label": MAUL})
    assert (game.knight.hp, len(game.questions())) == (14, 1)
    game.answer(answer)
    assert (game.knight.hp, game.questions()) == (hp, [])


def overtaken_swing(game, orc):
    game.turn(game.ogre)
    swing = game.swing()
    game.turn(orc)
    game.attack(orc, game.ogre, "Axe (Swung)", by=-1)
    return swing


def test_a_parry_after_the_tracker_has_advanced_counts(game, orc):
    game.turn(game.ogre)
    game.swing()
    game.turn(orc)
    game.parry()
    game.drop(game.damage(game.ogre, 15), game.knight)
    assert (game.knight.hp, sword(game), game.questions()) == (14, 9, [])


def test_a_parry_after_the_next_fighter_has_attacked_is_asked_about_before_any_wound(game, orc):
    swing = overtaken_swing(game, orc)
    game.parry()
    damage = game.damage(game.ogre, 15, parent=swing)
    game.drop(damage, game.knight)
    assert "still open: What was Knight's Parry" in game.told()
    assert "still open" in game.say("apply")
    assert game.knight.hp == 14
    game.answer("Ogre's Maul")
    assert (game.knight.hp, sword(game)) == (14, 9)


def test_a_question_that_is_never_answered_leaves_the_wound_to_the_gm(game, orc):
    swing = overtaken_swing(game, orc)
    game.parry()
    game.damage(game.ogre, 9, parent=swing)
    for _ in range(5):
        game.attack(orc, game.ogre, "Axe (Swung)", by=-1)
        game.attack(game.knight, orc, SWUNG, by=-1)
    assert (game.knight.hp, game.questions()) == (14, [])
    assert "never answered" in game.gm_sees(1)
    game.click("Apply", 1)
    assert game.knight.hp == 7


def test_a_hit_to_the_neck_keeps_its_location_when_the_tracker_advances(game, orc):
    game.configure(auto_injury=False)
    game.turn(game.knight)
    game.attack(game.knight, orc, SWUNG, modifiers={"to hit Neck": -5})
    game.turn(game.ogre)
    game.drop(game.damage(game.knight, 3, "cut", roll={"label": SWUNG}), orc)
    assert "takes 6 injury (cut) to the neck" in game.gm_sees(1)
    assert orc.hp == 9


def test_damage_from_the_wrong_row_and_then_the_right_one_wounds_once(game, orc):
    game.attack(game.knight, orc, SWUNG)
    game.defend(orc, "dodge", by=-2)
    game.damage(game.knight, 6, "imp", roll={"label": THRUST})
    assert orc.hp == 15
    game.drop(game.damage(game.knight, 6, "cut", roll={"label": SWUNG}), orc)
    assert (orc.hp, game.questions()) == (9, [])


def test_a_parry_clicked_twenty_times_makes_one_question_at_most(game):
    game.swing()
    for _ in range(20):
        game.parry(by=-1)
    assert len(game.questions()) == 1
    game.answer("Something else")
    assert game.questions() == []
    game.swing()
    for _ in range(20):
        game.parry(by=3)
    assert (game.questions(), sword(game)) == ([], 9)


def test_two_late_defenses_take_one_answer_between_them(game, orc):
    game.attack(orc, game.knight, "Axe (Swung)")
    game.swing()
    game.parry(by=3)
    game.defend(game.knight, "dodge", by=-1)
    assert len(game.questions()) == 1
    game.answer("Ogre's Maul")
    assert sword(game) == 9
    game.answer("Orc's Axe")
    game.damage(orc, 6, "cut")
    assert (game.knight.hp, game.questions()) == (12, [])


def test_a_second_attack_roll_is_asked_about_and_its_damage_wounds_nobody_meanwhile(game):
    game.swing(total=12)
    game.swing(total=9)
    game.parry()
    game.drop(game.damage(game.ogre, 9), game.knight)
    assert (game.knight.hp, sword(game)) == (14, 9)
    game.say("answer #3 #2")
    assert (game.knight.hp, sword(game), game.questions()) == (14, 9, [])
    assert "rolled 9 against 13" in game.gm_sees(1)


def test_two_attack_rolls_that_are_said_to_be_two_attacks_each_go_on(game):
    game.swing()
    second = game.swing()
    game.parry()
    game.answer("Both")
    game.defend(game.knight, "dodge", by=-1)
    game.damage(game.ogre, 9, parent=second)
    assert (game.knight.hp, sword(game), game.questions()) == (7, 9, [])


def test_a_corrected_attack_takes_the_defense_that_was_rolled_meanwhile(game, orc):
    game.attack(game.knight, orc, SWUNG)
    game.attack(game.knight, orc, SWUNG, total=8, modifiers={"to hit Neck": -5})
    game.defend(orc, "dodge", by=-2)
    game.answer("Only the 8")
    game.damage(game.knight, 3, "cut")
    assert orc.hp == 9


@pytest.mark.parametrize(
    "why", ["maneuver", "to hit (Rapid Strike)", "к попаданию (Быстрый Удар)", "Dual-Weapon", "trait"]
)
@pytest.mark.parametrize("order", ["one by one", "attacks first"])
def test_two_attacks_with_a_visible_reason_pair_in_order_with_no_question(game, orc, why, order):
    knight = game.add_with("knight", "Extra Attack 1") if why == "trait" else game.knight
    game.maneuver(knight, "aoa_double" if why == "maneuver" else "attack")
    modifiers = {} if why in ("maneuver", "trait") else {why: -6}
    rows = (THRUST, "Large Knife (Thrust)")
    steps = [
        lambda at: game.attack(knight, orc, rows[at], modifiers=modifiers),
        lambda at: game.defend(orc, "dodge", by=(4, -2)[at]),
        lambda at: game.damage(knight, (8, 4)[at], "imp", roll={"label": rows[at]}, targets=[orc.uuid]),
    ]
    played = [(step, at) for step in steps for at in (0, 1)]
    for step, at in sorted(played, key=lambda pair: pair[1]) if order == "one by one" else played:
        step(at)
        assert game.questions() == []
    assert orc.hp == 11


def test_an_all_out_defense_waits_for_its_second_defense_before_any_wound(game):
    game.maneuver(game.knight, "aod_double")
    swing = game.swing()
    game.parry(by=-1)
    game.damage(game.ogre, 9, parent=swing)
    assert game.knight.hp == 14
    game.defend(game.knight, "dodge", by=-1)
    assert (game.knight.hp, game.questions()) == (7, [])


@pytest.mark.parametrize(
    ("declared", "result"), [("beat", "Ogre beats"), ("strike", "Ogre strikes Knight's Broadsword")]
)
def test_an_attack_on_a_weapon_lands_when_a_bare_handed_parry_fails(game, declared, result):
    game.say(declared, game.ogre, targets=[game.knight])
    swing = game.swing(by=9)
    game.defend(game.knight, "parry", "Natural Attacks (Punch)", by=-2)
    game.damage(game.ogre, 15, parent=swing)
    assert result in game.gm_sees(1)
    assert sword(game) == 9 if declared == "strike" else "sunder-beaten" in game.knight.actor.statuses


def test_a_strike_at_a_weapon_that_is_parried_bare_handed_does_not_touch_it(game):
    game.say("strike", game.ogre, targets=[game.knight])
    game.swing(by=9)
    game.defend(game.knight, "parry", "Natural Attacks (Punch)", by=4)
    assert ("turns aside" in game.gm_sees(1), sword(game)) == (True, 0)


@pytest.mark.parametrize("queued", [{"age": 30}, {"age": 1, "damage_follows": True}])
def test_damage_that_was_rolled_while_the_server_was_down_is_the_parried_blows(game, queued):
    game.swing(**queued)
    game.parry(**queued)
    assert sword(game) == 0
    game.damage(game.ogre, 9, age=queued["age"])
    assert sword(game) == 3


def test_a_parried_blow_from_before_an_outage_waits_on_a_button_if_no_damage_comes(game):
    game.swing(age=30)
    game.parry(age=30)
    game.click("Roll damage", 1)
    assert sword(game) == 9


@pytest.mark.parametrize("listed", [True, False])
def test_a_missile_spell_does_the_damage_that_its_caster_rolls(game, listed):
    source = fighters.load("archer")
    source["system"]["ranged"] = {
        "00000": {"name": "Stone Missile", "mode": "", "damage": "1d+1 cr", "level": 14, "import": "14"}
    }
    source["system"]["spells"] = {"00000": {"name": "Stone Missile"}} if listed else {}
    caster = game.add(source, name="Caster")
    game.attack(caster, game.knight, "Stone Missile", ranged=True)
    game.defend(game.knight, "dodge", by=1)
    assert not wear(game.knight, "Medium Shield")
    assert "Only Caster knows the dice" in game.say("roll #1 damage")
    assert ("Damage 3d+3 cr" in game.gm_sees(1)) == listed
    game.damage(caster, 14, roll={"formula": "3d+3"})
    assert wear(game.knight, "Medium Shield") == {"lost": 10}
    assert ("3d+3" in game.gm_sees(1), "1d+1" in game.gm_sees(1)) == (True, False)


@pytest.mark.parametrize("line", ["force hit", "force #1 hit", "die attack 9"])
def test_the_gm_can_make_a_plain_miss_a_hit(game, line):
    game.swing(by=-1)
    game.say(line)
    game.parry(by=-1)
    game.damage(game.ogre, 9)
    assert game.knight.hp == 7


def test_a_drop_with_no_card_shows_the_wound_and_a_second_writes_it(game, orc):
    game.configure(auto_injury=False)
    damage = game.damage(game.ogre, 9)
    game.drop(damage, orc)
    assert (orc.hp, "Apply 7 injury" in game.gm_sees(1)) == (15, True)
    game.drop(damage, orc)
    assert orc.hp == 8


@pytest.mark.parametrize("against", ["his target", "his miss", "another victim"])
def test_a_drop_that_something_speaks_against_is_never_automatic(game, orc, against):
    if against == "his miss":
        game.attack(game.ogre, orc, MAUL, by=-1)
    elif against == "another victim":
        game.swing()
        game.parry(by=-1)
    damage = game.damage(game.ogre, 9, targets=[game.knight.uuid] if against == "his target" else [])
    game.drop(damage, orc)
    assert (orc.hp, "Apply 7 injury" in game.told()) == (15, True)


def test_an_attackers_own_damage_dropped_on_him_does_not_make_him_his_own_defender(game):
    game.drop(game.damage(game.ogre, 9, parent=game.attack(game.ogre, None, MAUL)), game.ogre)
    assert "no target set" in game.gm_sees(1)


def test_a_deleted_attack_takes_no_defense(game):
    game.delete(game.swing())
    game.parry()
    assert (sword(game), game.questions()) == (0, [])


def test_a_deleted_defense_or_damage_roll_gives_its_place_to_the_next(game):
    game.configure(auto_injury=False)
    game.swing()
    game.delete(game.parry(by=-1))
    game.defend(game.knight, "dodge", by=-1)
    game.delete(game.damage(game.ogre, 20))
    game.damage(game.ogre, 9)
    assert (game.questions(), "Apply 7 injury" in game.gm_sees(1)) == ([], True)


def test_deleting_a_roll_takes_back_nothing_that_was_applied(game):
    rolls = [game.swing(), game.parry(by=-1), game.damage(game.ogre, 9)]
    for roll in rolls:
        game.delete(roll)
    assert game.knight.hp == 7


def test_a_player_answers_for_her_own_roll_and_for_nobody_elses(game, orc):
    two_failed_dodges(game, orc)
    game.damage(game.ogre, 9)
    assert "not yours" in game.say("answer #3 #2", author=ANN)
    game.answer("Something else")
    overtaken_swing(game, orc)
    game.parry()
    game.say("answer #6 #4", author=ANN)
    assert (orc.hp, sword(game)) == (15, 9)
    assert "settled already" in game.say("answer #6 #4")


def test_an_answer_that_was_not_offered_is_refused_with_those_that_were(game, orc):
    two_failed_dodges(game, orc)
    game.damage(game.ogre, 9)
    assert "Choose from: #1, #2" in game.say("answer #3 #9")
    assert "What was Ogre's damage roll (9) for?" in game.say("status")


@pytest.mark.parametrize("how", ["deleted", "replaced"])
def test_a_declaration_passes_to_the_roll_that_takes_the_place_of_a_slip(game, orc, how):
    game.say("strike", game.knight, targets=[orc])
    slip = game.attack(game.knight, orc, THRUST, by=-1)
    if how == "deleted":
        game.delete(slip)
    game.attack(game.knight, orc, SWUNG, by=8, total=8)
    if how == "replaced":
        game.answer("Only Broadsword (Swung)")
    game.defend(orc, "dodge", by=-3)
    game.damage(game.knight, 6, "cut")
    assert (orc.hp, wear(orc, "Axe")["lost"] > 0) == (15, True)


def test_an_attack_and_a_parry_that_are_both_clicked_twice_wear_the_sword_once():
    game = Game(prompts=True, switches={"grip_roll": False})
    for roll in (game.swing, game.swing, game.parry, game.parry):
        roll()
    assert (sword(game), len(game.questions())) == (9, 1)


def test_two_exchanges_whose_rolls_are_mixed_up_pair_by_their_targets(game, orc):
    game.swing()
    game.attack(orc, game.ogre, "Axe (Swung)")
    game.defend(game.ogre, "dodge", by=4)
    game.parry(by=-1)
    game.damage(game.ogre, 9)
    assert (game.knight.hp, game.questions()) == (7, [])


def test_damage_long_after_a_failed_defense_is_asked_about(game, orc):
    game.swing()
    game.parry(by=-1)
    game.attack(orc, game.ogre, "Axe (Swung)", by=-1)
    game.attack(game.knight, orc, SWUNG, by=-1)
    game.damage(game.ogre, 9)
    assert (game.knight.hp, len(game.questions())) == (14, 1)


def test_damage_rolled_before_the_turn_began_is_still_asked_about(game):
    game.turn(game.knight)
    game.damage(game.ogre, 9)
    game.turn(game.ogre)
    game.swing()
    game.parry()
    game.answer("Maul (Swung) on Knight")
    assert sword(game) == 3


def test_a_hit_that_no_defense_confirms_is_not_automatic_if_its_damage_targets_another(game, orc):
    game.damage(game.ogre, 9, parent=game.swing(total=4), targets=[orc.uuid])
    assert (game.knight.hp, "Apply 7" in game.gm_sees(1)) == (14, True)


def test_an_all_out_attack_made_after_a_hit_does_not_make_that_hit_undefended(game):
    game.damage(game.ogre, 9, parent=game.swing())
    game.maneuver(game.knight, "aoa_determined")
    game.defend(game.add("orc"), "dodge")
    game.answer("Something else")
    assert game.knight.hp == 14


def test_a_hit_with_the_wrong_target_is_offered_beside_one_that_was_left_alone(game, orc):
    game.turn(game.ogre)
    game.swing()
    game.turn(orc)
    game.attack(orc, game.ogre, "Axe (Swung)")
    game.parry(by=7)
    game.answer("Orc's Axe (Swung), though aimed at Ogre")
    assert game.questions() == []


@pytest.mark.parametrize(("typed", "hp"), [("3d+6", 7), ("3d+8", 14), ("2d", 14)])
def test_typed_damage_joins_by_itself_only_with_the_rows_dice(typed, hp):
    game = Game(prompts=True, auto_injury=True)
    game.swing()
    game.parry(by=-1)
    game.damage(game.ogre, 9, roll={"formula": typed})
    assert (game.knight.hp, len(game.questions())) == (hp, int(hp == 14))


def test_a_defense_is_asked_about_when_only_the_second_of_two_attacks_has_a_target(game):
    game.maneuver(game.ogre, "aoa_double")
    game.attack(game.ogre, None, MAUL)
    game.attack(game.ogre, game.knight, "Natural Attacks (Punch)")
    game.parry()
    assert sword(game) == 0
    game.answer("Ogre's Maul")
    assert sword(game) == 9


def test_damage_is_asked_about_once_the_next_turns_attack_has_been_rolled(game, orc):
    game.turn(game.ogre)
    game.swing()
    game.parry(by=-1)
    game.turn(orc)
    game.attack(orc, game.ogre, "Axe (Swung)", by=-1)
    game.damage(game.ogre, 9)
    assert (game.knight.hp, len(game.questions())) == (14, 1)


def test_each_of_two_early_damage_rolls_is_asked_about_though_somebody_attacks_in_between(game, orc):
    game.maneuver(game.ogre, "aoa_double")
    for total in (5, 4):
        game.damage(game.ogre, total)
    game.attack(orc, game.ogre, "Axe (Swung)", by=-1)
    for _ in range(2):
        game.swing()
        game.parry(by=-1)
        game.answer("Maul (Swung)")
    assert (game.knight.hp, game.questions()) == (9, [])


def test_the_card_says_when_a_parry_was_made_with_a_dropped_weapon(game):
    game.say("set broadsword dropped", game.knight)
    game.swing()
    game.parry(by=7)
    assert "Broadsword was dropped, but Sunder took the roll" in game.gm_sees(2)


def test_drops_move_two_damage_rolls_to_the_hits_that_they_were_meant_for(game, orc):
    game.configure(auto_injury=False)
    two_failed_dodges(game, orc)
    first, second = (
        game.damage(game.ogre, total, roll={"label": MAUL}, targets=[orc.uuid]) for total in (5, 9)
    )
    game.drop(second, orc)
    game.drop(first, game.knight)
    for _ in range(3):
        game.say("apply")
    assert (game.knight.hp, orc.hp, game.questions(), game.waiting()) == (11, 8, [], {})


def test_a_roll_that_has_wounded_one_foe_says_so_when_it_is_dropped_on_the_other(game, orc):
    two_failed_dodges(game, orc)
    game.drop(game.damage(game.ogre, 9, roll={"label": MAUL}, targets=[orc.uuid]), game.knight)
    assert (game.knight.hp, "already been applied to Orc (#2)" in game.gm_sees(1)) == (14, True)


@pytest.mark.parametrize("then", ["answer", "drop"])
def test_damage_from_a_twins_sheet_serves_the_hit_that_waits_for_it(game, orc, then):
    twin = game.add(orc, name="Orc")
    game.attack(orc, game.knight, "Axe (Swung)")
    game.parry(by=-1)
    damage = game.damage(twin, 9, "cut", roll={"label": "Axe (Swung)"}, targets=[game.knight.uuid])
    assert (game.knight.hp, len(game.questions())) == (14, 1)
    if then == "drop":
        game.drop(damage, game.knight)
        game.click("Apply", 1)
    else:
        game.answer("Orc's Axe (Swung) on Knight")
    assert (game.knight.hp, game.questions(), game.buttons("Damage")) == (9, [], [])


def test_only_the_gm_can_move_an_attack_to_somebody_who_defended_against_it(game, orc):
    game.damage(game.ogre, 9, parent=game.attack(game.ogre, orc, MAUL))
    game.parry(by=7)
    assert "Only the GM" in game.say("answer #2 #1", author=ANN)
    game.answer("Ogre's Maul")
    assert "was aimed at Orc, and is now an attack on Knight" in game.gm_sees(1)


def test_a_player_cannot_keep_a_better_attack_roll_once_the_first_has_worn_a_shield(game, orc):
    game.attack(game.knight, orc, SWUNG)
    game.attack(game.knight, orc, SWUNG)
    game.defend(orc, "block", by=0)
    game.attack(game.knight, orc, SWUNG, total=4)
    assert "Only the GM" in game.say("answer #3 #4", author=ANN)


def test_a_roll_that_a_player_deletes_from_a_shown_hit_leaves_a_note(game):
    game.configure(auto_injury=False)
    game.swing()
    parry = game.parry(by=-1)
    game.damage(game.ogre, 9)
    game.delete(parry, ANN)
    game.defend(game.knight, "dodge", by=4)
    assert "Ann deleted one of these rolls" in game.gm_sees(1)


def test_one_answer_dismisses_twenty_clicks_though_two_attacks_wait(game, orc):
    game.swing()
    game.attack(orc, game.knight, "Axe (Swung)")
    for _ in range(20):
        game.parry()
    game.answer("Something else")
    assert game.questions() == []


@pytest.mark.parametrize("label", ["gradual fatigue", "off hand"])
def test_a_modifier_that_gives_no_second_attack_does_not_explain_a_repeat(game, label):
    for _ in range(2):
        game.swing(modifiers={label: -1})
    assert len(game.questions()) == 1


def test_dropping_a_second_damage_roll_does_not_change_what_a_strike_did_to_a_weapon(game):
    game.say("strike", game.ogre, targets=[game.knight])
    swing = game.swing(by=9)
    game.defend(game.knight, "dodge", by=-2)
    game.damage(game.ogre, 9, parent=swing)
    game.drop(game.damage(game.ogre, 12, parent=swing), game.knight)
    assert (sword(game), "Use this roll" in game.told()) == (3, True)


def test_dropping_another_rows_damage_does_not_give_it_to_a_stopped_blow(game):
    game.configure(dice="ask")
    game.swing()
    game.parry()
    game.drop(game.damage(game.ogre, 12, roll={"label": "Natural Attacks (Punch)"}), game.knight)
    assert (sword(game), len(game.questions())) == (0, 1)


@pytest.mark.parametrize(
    ("answer", "hp"), [("Knight's target's defense", (9, 15)), ("Knight's Broadsword", (15, 9))]
)
def test_a_defense_from_a_twins_sheet_can_be_the_targets_or_his_own(game, orc, answer, hp):
    twin = game.add(orc, name="Orc")
    attack = game.attack(game.knight, orc, SWUNG)
    game.defend(twin, "dodge", by=-2)
    game.answer(answer)
    game.damage(game.knight, 6, "cut", parent=attack)
    assert (orc.hp, twin.hp) == hp


def test_the_answer_says_when_damage_would_go_to_another_than_the_present_target(game, orc):
    game.attack(game.knight, orc, SWUNG)
    game.defend(orc, "dodge", by=-2)
    game.damage(game.knight, 6, "cut", targets=[game.add(orc, name="Orc").uuid])
    game.answer("Broadsword (Swung) on Orc, who is not the one targeted now")
    assert orc.hp == 9


def test_a_damage_roll_that_a_drop_has_moved_is_no_longer_offered_where_it_was(game, orc):
    game.configure(auto_injury=False)
    two_failed_dodges(game, orc)
    for_orc = game.damage(game.ogre, 5, exchange=1, roll={"label": MAUL})
    for_knight = game.damage(game.ogre, 9, exchange=2, roll={"label": MAUL})
    game.drop(for_orc, orc)
    game.drop(for_knight, game.knight)
    assert "Use this roll" not in game.gm_sees(1) + game.gm_sees(2)


def test_early_damage_that_is_dropped_on_the_one_who_parried_a_misaimed_attack_serves_that_blow(game, orc):
    damage = game.damage(game.ogre, 9, roll={"label": MAUL})
    game.attack(game.ogre, orc, MAUL)
    game.parry()
    game.drop(damage, game.knight)
    game.answer("Ogre's Maul")
    assert (game.knight.hp, orc.hp, sword(game)) == (14, 15, 3)


def test_a_defense_rolled_again_is_asked_about_though_a_later_attack_was_met_first(game, orc):
    game.turn(game.ogre)
    damage = game.damage(game.ogre, 9, parent=game.swing())
    game.configure(auto_injury=False)
    game.turn(orc)
    game.attack(orc, game.knight, "Axe (Swung)")
    game.parry(by=7, exchange=2)
    game.defend(game.knight, "dodge", by=-1, exchange=1)
    game.defend(game.knight, "dodge", by=2)
    game.drop(damage, game.knight)
    assert (game.knight.hp, len(game.questions())) == (14, 1)
