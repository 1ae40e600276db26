"""Rolls as people really make them: at the wrong target, after a beat, or against a blow that missed."""

import pytest

from sunder_bridge import fighters
from tests.bridge.table.game import ANN, Game, badges, modifiers, wear


@pytest.fixture
def game():
    return Game(auto_injury=True, switches={"grip_roll": False})


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")


@pytest.mark.parametrize("opening", ["beat", "disarm"])
def test_damage_goes_to_the_blow_that_followed_a_beat_or_disarm(game, orc, opening):
    game.say(opening, game.knight, targets=[orc])
    for _ in range(2):
        game.attack(game.knight, orc, "Broadsword (Thrust)", by=9)
        game.defend(orc, "dodge", by=-5)
    game.damage(game.knight, 4, "imp")
    assert orc.hp == 11


def test_damage_that_names_the_parried_weapon_does_not_wound_for_the_other(game, orc):
    game.attack(game.knight, orc, "Broadsword (Thrust)")
    game.defend(orc, "dodge", by=4)
    game.attack(game.knight, orc, "Large Knife (Thrust)")
    game.defend(orc, "dodge", by=-1)
    game.damage(game.knight, 8, "imp", roll={"label": "Broadsword (Thrust)"})
    assert orc.hp == 15
    game.damage(game.knight, 4, "imp", roll={"label": "Large Knife (Thrust)"})
    assert orc.hp == 11


def test_linked_damage_is_not_taken_for_the_next_blows(game, orc):
    for _ in range(2):
        game.attack(game.knight, orc, "Broadsword (Thrust)")
        game.defend(orc, "dodge", by=-1)
    for total, kind in ((3, "imp"), (7, "burn"), (4, "imp")):
        game.damage(game.knight, total, kind, roll={"label": "Broadsword (Thrust)"})
    assert orc.hp == 15 - (2 + 7) - 4


@pytest.mark.parametrize("then", ["a miss", "a critical hit", "his own attack"])
def test_a_later_dodge_does_not_take_back_the_wound_of_a_failed_parry(game, then):
    game.damage(game.ogre, 5, parent=game.swing())
    game.parry(by=-1)
    if then == "his own attack":
        game.attack(game.knight, game.ogre, "Broadsword (Swung)", by=-1)
    else:
        game.swing(by=-1) if then == "a miss" else game.swing(total=4)
    game.defend(game.knight, "dodge", by=4)
    assert game.knight.hp == 11


def test_a_double_defense_is_two_rolls_and_the_third_answers_the_next_blow(game):
    game.knight.actor.data["system"]["conditions"]["maneuver"] = "aod_double"
    for total in (5, 9):
        game.damage(game.ogre, total, parent=game.swing())
    game.parry(by=-1)
    game.defend(game.knight, "dodge", by=-1)
    game.defend(game.knight, "block", by=4)
    assert game.knight.hp == 11


def test_a_defense_by_someone_who_was_not_the_target_is_offered_to_the_gm(game, orc):
    game.attack(game.ogre, orc, "Maul (Swung)")
    game.parry()
    assert ("aimed at Orc" in game.gm_sees(), game.players_see()) == (True, "")
    game.click("Ogre's Maul")
    assert wear(game.knight, "Broadsword") == {"lost": 9}


def test_damage_dropped_on_another_than_the_target_takes_the_unanswered_hit_with_it(game, orc):
    other = game.add(orc, name="Other")
    attack = game.attack(game.knight, orc, "Broadsword (Thrust)")
    game.drop(game.damage(game.knight, 4, "imp", attack), other)
    assert (orc.hp, other.hp) == (15, 15)
    game.click("Apply 4")
    assert (orc.hp, other.hp, len(game.world.cards)) == (15, 11, 1)


def test_each_damage_roll_of_a_volley_wounds_once_when_it_is_dropped(game, orc):
    archer = game.add("archer")
    attack = game.attack(archer, orc, "Longbow", ranged=True)
    rolls = [game.damage(archer, total, "imp", attack) for total in (3, 4)]
    for roll in rolls * 2:
        game.drop(roll, orc)
    assert orc.hp == 15 - 2 - 4


def test_a_second_damage_roll_for_one_blow_is_refused_as_what_it_is(game):
    swing = game.swing()
    game.drop(game.damage(game.ogre, 5, parent=swing), game.knight)
    game.drop(game.damage(game.ogre, 9, parent=swing), game.knight)
    assert ("by another roll" in game.told(), game.knight.hp) == (True, 11)


def test_a_player_cannot_choose_among_damage_rolls_by_dropping_one(game):
    swing = game.swing()
    game.damage(game.ogre, 9, parent=swing)
    game.drop(game.damage(game.ogre, 3, parent=swing), game.knight, author=ANN)
    assert ("Only the GM" in game.told(), game.knight.hp) == (True, 14)


def test_a_players_drop_learns_nothing_of_a_hidden_ruling(game):
    damage = game.damage(game.ogre, 9, parent=game.swing())
    game.parry(by=7, hidden=True)
    game.drop(damage, game.knight, author=ANN)
    assert game.told() == "Only the GM can apply that hit."


def test_two_blows_that_waited_for_their_damage_each_find_the_sword_as_the_last_left_it():
    game = Game(dice="ask", switches={"grip_roll": False})
    for _ in range(2):
        game.swing()
        game.parry()
    for number in (1, 2):
        game.click("Roll damage", number)
    assert "loses 9 HP: -7/11" in game.gm_sees(2)


@pytest.mark.parametrize("label", ["to hit with off hand", "to hit for off-hand", "to hit on foot"])
def test_a_penalty_that_only_mentions_a_part_of_the_body_aims_at_none(game, label):
    game.damage(game.ogre, 9, parent=game.swing(modifiers={label: -4}))
    assert "to the torso" in game.gm_sees()


def test_a_russian_bonus_to_defense_is_not_taken_for_a_shields(game):
    game.say("set shield db_in_scores no", game.knight)
    game.swing()
    game.defend(game.knight, "dodge", by=1, modifiers={"к защите (Лихорадочная)": 2})
    assert not wear(game.knight, "Medium Shield")
    game.swing()
    game.defend(game.knight, "dodge", by=1, modifiers={"к защите (Щит DB)": 2})
    assert wear(game.knight, "Medium Shield")


def test_an_unready_shield_gives_no_db_and_catches_no_blow(game):
    game.say("set shield unready", game.knight)
    assert modifiers(game.knight) == {"shield unready": -2}
    game.swing()
    game.defend(game.knight, "dodge", by=1, modifiers={"Sunder: shield unready": -2})
    assert wear(game.knight, "Medium Shield") == {"hold": "unready"}


def test_a_shield_that_was_stowed_for_the_roll_catches_no_blow(game):
    game.say("grip two", game.knight)
    game.rig(damage=3)
    game.swing()
    game.defend(game.knight, "parry", "Large Knife (Swung)", by=1, modifiers={"Sunder: shield stowed": -2})
    assert (wear(game.knight, "Large Knife"), wear(game.knight, "Medium Shield")) == ({"lost": 3}, {})


def test_a_knife_is_not_held_in_two_hands_because_the_last_attack_was():
    game = Game()
    source = fighters.load("knight")
    for row in source["system"]["melee"].values():
        row["st"] = "10†" if row["name"] == "Broadsword" else row["st"]
    knight = game.add(source, owners=["ann"])
    game.attack(knight, game.ogre, "Broadsword (Swung)", by=-1)
    game.rig(damage=3, grip=3)
    for _ in range(2):
        game.attack(game.ogre, knight, "Maul (Swung)")
        game.defend(knight, "parry", "Large Knife (Swung)")
        assert "firm grip" in game.gm_sees()
        assert "two hands" not in game.gm_sees()


def test_a_click_on_the_stowed_badge_brings_the_shield_back(game):
    game.say("grip two", game.knight)
    game.say(game.knight.flags["badges"][0]["command"], game.knight, author=ANN)
    assert (badges(game.knight), modifiers(game.knight)) == ({}, {})


def test_a_modifier_that_no_longer_applies_is_said_to_be_taken_back(game):
    game.swing()
    game.defend(game.knight, "dodge", by=4, modifiers={"Sunder: beaten": -3})
    assert "took back the -3 in the defense roll (beaten)" in game.players_see()


def caster(game, damage):
    source = fighters.load("knight")
    for row in source["system"]["melee"].values():
        row["damage"] = damage
    return game.add(source)


def test_an_attack_that_does_no_damage_makes_no_card(game, orc):
    game.attack(caster(game, "Special"), orc, "Broadsword (Thrust)")
    game.defend(orc, "dodge", by=-1)
    assert not game.world.cards


@pytest.mark.parametrize("written", ["Special", "2 imp"])
def test_the_roll_and_then_the_gm_decide_damage_that_has_no_dice_on_the_sheet(game, orc, written):
    who = caster(game, written)
    game.drop(game.damage(who, 4, "imp", game.attack(who, orc, "Broadsword (Thrust)")), orc)
    assert orc.hp == 11
    game.say("damage #1 5")
    assert orc.hp == 9


def test_a_reroll_by_luck_is_not_charged_game_aids_penalty_for_a_second_parry(game):
    game.swing()
    game.parry(by=3, total=14)
    game.parry(by=-1, modifiers={"To Parry Penalty Broadsword": -4})
    game.click("Replace")
    assert "10 against 13" in game.gm_sees(1)
    assert wear(game.knight, "Broadsword") == {"lost": 9}


def test_other_dice_dropped_on_a_bystander_leave_the_rollers_hit_where_it_was():
    game = Game(prompts=True, auto_injury=True)
    orc = game.add("orc", name="Orc")
    game.swing()
    rock = game.damage(game.ogre, 12, roll={"formula": "2d"}, targets=[game.knight.uuid])
    game.drop(rock, orc)
    game.defend(game.knight, "dodge", by=-2)
    game.damage(game.ogre, 9, roll={"label": "Maul (Swung)"})
    assert (game.knight.hp, orc.hp, game.questions()) == (7, 15, [])
    game.click("Apply 10", 3)
    assert orc.hp == 5


@pytest.mark.parametrize("by_its_link", [True, False])
def test_an_attacks_own_damage_is_no_follow_up_to_a_roll_that_was_put_there_by_mistake(by_its_link):
    game = Game(prompts=True)
    attack = game.attack(game.knight, game.ogre, "Broadsword (Swung)")
    game.defend(game.ogre, "dodge", by=-2)
    game.drop(game.damage(game.knight, 12, "cr", roll={"formula": "2d"}), game.ogre)
    game.damage(game.knight, 7, "cut", attack if by_its_link else None, {"label": "Broadsword (Swung)"})
    assert "follow-up" not in game.gm_sees(1)
    game.click("Use", 1)
    assert "(cut)" in game.gm_sees(1)


def test_damage_after_an_outage_is_asked_about_if_it_could_be_for_either_of_two_stopped_blows():
    game = Game(prompts=True, switches={"grip_roll": False})
    game.maneuver(game.ogre, "aoa_double")
    game.swing()
    game.swing(total=11)
    game.defend(game.knight, "dodge", age=30)
    game.parry(age=30)
    game.damage(game.ogre, 9, roll={"label": "Maul (Swung)"}, age=30)
    assert (wear(game.knight, "Broadsword"), len(game.questions())) == ({}, 1)
    game.answer("Maul (Swung), rolled 11")
    assert wear(game.knight, "Broadsword") == {"lost": 3}


def test_other_dice_dropped_on_a_bystander_do_not_land_where_the_rollers_attack_was_aimed():
    game = Game(prompts=True)
    orc = game.add("orc", name="Orc")
    game.swing(modifiers={"to hit Skull": -7})
    game.defend(game.knight, "dodge")
    game.drop(game.damage(game.ogre, 6, roll={"formula": "2d"}), orc)
    game.click("Apply")
    assert orc.hp == 11


def test_other_dice_dropped_before_the_defense_do_not_reach_the_parrying_weapon():
    game = Game(prompts=True, switches={"grip_roll": False})
    game.swing()
    game.drop(game.damage(game.ogre, 12, roll={"formula": "2d"}), game.knight)
    game.parry()
    assert (wear(game.knight, "Broadsword"), len(game.questions())) == ({}, 1)
    game.answer("Something else")
    assert wear(game.knight, "Broadsword") == {"lost": 9}


@pytest.mark.parametrize(("dodged_by", "hp"), [(2, 14), (-2, 7)])
def test_damage_dropped_on_a_miss_belongs_to_that_attack_once_it_counts_as_a_hit(dodged_by, hp):
    game = Game(prompts=True)
    game.swing(by=-1)
    damage = game.damage(game.ogre, 9, roll={"label": "Maul (Swung)"})
    game.drop(damage, game.knight)
    game.say("force #1 hit")
    game.defend(game.knight, "dodge", by=dodged_by)
    for _ in range(3):
        game.drop(damage, game.knight)
    assert game.knight.hp == hp


@pytest.mark.parametrize("missed_by", [1, -4])
def test_a_declaration_spent_on_the_wrong_foe_can_pass_to_the_roll_at_the_right_one(missed_by):
    game = Game(prompts=True, auto_injury=True, switches={"grip_roll": False})
    orc = game.add("orc", name="Orc")
    game.say("strike", game.knight, targets=[orc])
    game.attack(game.knight, game.ogre, "Broadsword (Swung)", by=-missed_by)
    game.attack(game.knight, orc, "Broadsword (Swung)", by=8, total=8)
    game.defend(orc, "dodge", by=-3)
    game.damage(game.knight, 6, "cut")
    assert (orc.hp, wear(orc, "Axe")) == (15, {})
    game.answer("Only the 8")
    assert (orc.hp, wear(orc, "Axe")["lost"] > 0, wear(game.ogre, "Maul")) == (15, True, {})


def test_a_defense_amid_two_attacks_is_asked_about_while_another_foes_hit_still_waits():
    game = Game(prompts=True, switches={"grip_roll": False})
    orc = game.add("orc", name="Orc")
    game.attack(orc, game.knight, "Axe (Swung)")
    game.maneuver(game.ogre, "aoa_double")
    game.swing()
    game.defend(game.knight, "dodge", exchange=2)
    game.swing()
    game.parry()
    assert (wear(game.knight, "Broadsword"), len(game.questions())) == ({}, 1)


def test_a_defense_rolled_again_with_a_forgotten_bonus_outlasts_the_dismissal_of_the_first():
    game = Game(prompts=True)
    game.attack(game.add("orc", name="Orc"), game.knight, "Axe (Swung)")
    game.swing()
    game.defend(game.knight, "dodge", by=-1)
    game.defend(game.knight, "dodge", by=2, total=9, modifiers={"Retreat": 3})
    game.answer("Something else")
    assert game.questions() == ["What was Knight's Dodge (9) for?"]


def test_a_target_that_only_the_withdrawn_roll_had_is_not_wounded_automatically():
    game = Game(prompts=True, auto_injury=True)
    game.swing()
    game.attack(game.ogre, None, "Maul (Swung)", total=4)
    game.answer("Only the 4")
    game.damage(game.ogre, 9, roll={"label": "Maul (Swung)"})
    assert game.knight.hp == 14
    game.click("Apply 7")
    assert game.knight.hp == 7


def test_other_dice_that_follow_a_hits_damage_do_not_move_it_to_a_bystander():
    game = Game(prompts=True, auto_injury=True)
    orc = game.add("orc", name="Orc")
    game.swing()
    game.damage(game.ogre, 9, roll={"label": "Maul (Swung)"})
    game.drop(game.damage(game.ogre, 12, roll={"formula": "2d"}), orc)
    game.defend(game.knight, "dodge", by=-2)
    assert (game.knight.hp, orc.hp, game.questions()) == (7, 15, [])


def test_damage_that_was_not_for_a_twins_hit_may_be_early_for_the_rollers_own_attack():
    game = Game(prompts=True, switches={"grip_roll": False})
    first, second = (game.add("orc", name=name) for name in ("Orc 1", "Orc 2"))
    attack = game.attack(first, game.knight, "Axe (Swung)")
    game.defend(game.knight, "dodge", by=-2)
    game.damage(second, 12, "cut", roll={"label": "Axe (Swung)"})
    game.damage(first, 5, "cut", attack)
    assert game.questions() == []
    game.attack(second, game.knight, "Axe (Swung)")
    assert game.questions() == ["What was Orc 2's damage roll (12) for?"]


def test_a_defense_for_a_blow_that_was_skipped_is_asked_about_once_another_has_attacked():
    game = Game(prompts=True, switches={"grip_roll": False})
    game.maneuver(game.ogre, "aoa_double")
    game.swing()
    game.swing()
    game.defend(game.knight, "dodge", exchange=2)
    game.attack(game.add("archer"), game.add("orc"), "Edged Rapier (Thrust)")
    game.parry()
    assert (wear(game.knight, "Broadsword"), len(game.questions())) == ({}, 1)


def test_the_second_parry_of_two_attacks_that_the_tracker_has_split_is_asked_about():
    game = Game(prompts=True, switches={"grip_roll": False})
    game.turn(game.ogre)
    game.swing()
    game.turn(game.knight)
    game.swing(total=11)
    game.parry(by=6, exchange=2)
    game.parry(by=6)
    assert game.questions() == ["What was Knight's Parry (10) for?"]


def test_a_defense_after_a_failed_one_is_not_given_to_an_attack_with_no_target():
    game = Game(prompts=True)
    game.swing()
    game.attack(game.add("orc"), None, "Axe (Swung)")
    game.parry(by=-2, exchange=1)
    game.defend(game.knight, "dodge")
    assert game.questions() == ["What was Knight's Dodge (10) for?"]


def test_a_second_defense_is_still_asked_about_once_an_answer_has_placed_the_first():
    game = Game(prompts=True, auto_injury=True)
    game.attack(game.ogre, game.add("orc"), "Maul (Swung)")
    game.defend(game.knight, "dodge", by=-2)
    game.parry(by=6)
    game.answer("Ogre's Maul")
    game.damage(game.ogre, 9, roll={"label": "Maul (Swung)"})
    assert (game.knight.hp, len(game.questions())) == (14, 1)
    game.answer("Something else")
    assert game.knight.hp == 7


@pytest.mark.parametrize(("kind", "asked"), [("dodge", 1), ("block", 0)])
def test_a_dodge_just_after_another_defense_is_not_given_to_an_attack_with_no_target(kind, asked):
    game = Game(prompts=True)
    game.swing()
    game.parry(by=6)
    game.attack(game.add("orc"), None, "Axe (Swung)")
    game.defend(game.knight, kind, "Medium Shield (Shield Bash)" if kind == "block" else None, by=0)
    assert len(game.questions()) == asked


def test_order_does_not_place_a_parry_while_somebody_else_may_have_met_one_of_the_attacks():
    game = Game(prompts=True, switches={"grip_roll": False})
    game.maneuver(game.ogre, "aoa_double")
    game.swing()
    game.swing(total=11)
    game.defend(game.add("orc"), "dodge")
    game.parry(by=0)
    assert len(game.questions()) == 2
    assert "wear" not in game.knight.flags


def test_a_second_parry_may_be_for_the_attack_that_was_left_for_later():
    game = Game(prompts=True)
    lucky = game.add_with("knight", "Luck", name="Lucky", owners=["ann"])
    game.attack(game.ogre, lucky, "Maul (Swung)")
    game.attack(game.add("orc"), lucky, "Axe (Swung)")
    game.defend(lucky, "parry", "Broadsword (Swung)", by=-3, exchange=2)
    game.defend(lucky, "parry", "Broadsword (Swung)", by=8)
    game.press("Ogre's Maul")
    rulings = game.link.table.memory.rulings
    assert (rulings[1].defended, rulings[2].defended) == (True, False)


def test_a_parry_is_not_given_to_the_newest_attack_while_one_just_before_it_is_unanswered():
    game = Game(prompts=True, switches={"grip_roll": False})
    game.attack(game.add("spearman"), game.knight, "Spear (Thrust)")
    game.attack(game.add("orc"), game.knight, "Axe (Swung)")
    game.defend(game.knight, "dodge", exchange=2)
    game.swing()
    game.parry(by=0)
    assert len(game.questions()) == 1
    assert "wear" not in game.knight.flags
