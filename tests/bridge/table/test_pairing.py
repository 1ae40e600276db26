"""The maul does 3d+6, so unrigged it deals 15: 9 HP off a sword of DR 6, or 13 through mail of DR 2."""

import pytest

from tests.bridge.table.game import ANN, Game, wear


@pytest.fixture
def game():
    return Game(auto_injury=True, switches={"grip_roll": False})


def orcs(game, count=2):
    first = game.add("orc", name="Orc 1")
    return [first, *(game.add(first, name=f"Orc {n}") for n in range(2, count + 1))]


def test_a_parry_within_the_threshold_wears_the_sword_with_no_further_roll(game):
    game.swing()
    assert not game.world.cards
    game.parry(by=3)
    assert wear(game.knight, "Broadsword") == {"lost": 9}
    assert len(game.world.cards) == 1
    assert "Sunder rolled damage 15 (3d+6)" in game.players_see()


@pytest.mark.parametrize(("kind", "label"), [("parry", "Broadsword (Swung)"), ("dodge", None)])
def test_a_clean_defense_leaves_no_card_and_no_write(game, kind, label):
    game.swing()
    game.defend(game.knight, kind, label, by=7)
    assert game.result.writes == []


def test_a_miss_takes_no_defense_and_leaves_no_card(game):
    game.swing(by=-1)
    game.parry()
    assert not game.world.cards
    assert not wear(game.knight, "Broadsword")


def test_the_shield_takes_a_parry_made_by_less_than_its_db(game):
    game.swing()
    game.parry(by=1)
    assert wear(game.knight, "Medium Shield") == {"lost": 11}
    assert not wear(game.knight, "Broadsword")


def test_damage_that_came_with_the_attack_is_used(game):
    game.damage(game.ogre, 10, parent=game.swing())
    assert game.knight.hp == 14
    assert "may still defend" in game.gm_sees()
    game.parry()
    assert (wear(game.knight, "Broadsword"), game.knight.hp) == ({"lost": 4}, 14)
    assert len(game.world.cards) == 1


def test_a_failed_defense_waits_for_the_attackers_damage(game):
    game.swing()
    game.parry(by=-1)
    assert (game.knight.hp, game.world.cards) == (14, {})
    game.damage(game.ogre, 9)
    assert game.knight.hp == 7


def test_sunders_damage_stands_when_the_attacker_rolls_anyway_until_the_gm_uses_the_new_roll(game):
    swing = game.swing()
    game.parry()
    game.damage(game.ogre, 10, parent=swing)
    assert (wear(game.knight, "Broadsword"), game.knight.hp) == ({"lost": 9}, 14)
    game.click("Use this roll")
    assert wear(game.knight, "Broadsword") == {"lost": 4}


def test_a_critical_hit_wounds_at_once_and_no_defense_joins_it(game):
    game.damage(game.ogre, 9, parent=game.swing(total=4))
    game.parry()
    assert (game.knight.hp, wear(game.knight, "Broadsword")) == (7, {})


def test_a_defender_on_all_out_attack_is_wounded_without_waiting(game):
    game.knight.actor.data["system"]["conditions"]["maneuver"] = "aoa_determined"
    game.damage(game.ogre, 9, parent=game.swing())
    assert game.knight.hp == 7


def test_all_out_attack_strong_is_in_the_damage_that_sunder_rolls(game):
    game.ogre.actor.data["system"]["conditions"]["maneuver"] = "aoa_strong"
    game.rig(damage=3)
    game.swing()
    game.parry()
    assert wear(game.knight, "Broadsword") == {"lost": 3 + 6 + 3 - 6}


def test_a_defense_against_one_of_two_attackers_is_asked_about_and_can_be_swapped_afterwards(game):
    orc, _ = orcs(game)
    game.attack(orc, game.knight, "Axe (Swung)")
    game.damage(game.ogre, 12, parent=game.swing())
    game.parry(by=3)
    assert (len(game.questions()), game.knight.flags.get("wear")) == (1, None)
    game.click("Orc 1's Axe")
    assert (game.questions(), wear(game.knight, "Broadsword")) == ([], {})
    assert not any(">#1<" in card.html for card in game.world.cards.values())
    game.click("Swap with #1: Orc 1's Axe (Swung), rolled 10", 2)
    assert wear(game.knight, "Broadsword") == {"lost": 6}


def test_a_swap_that_takes_a_waiting_wound_away_says_so_on_its_card():
    game = Game(prompts=True)
    orc, _ = orcs(game)
    game.attack(orc, game.knight, "Axe (Swung)")
    game.damage(game.ogre, 12, parent=game.swing())
    game.defend(game.knight, "dodge", by=3)
    game.answer("Orc 1's")
    game.say("swap #2")
    assert "swapped" in game.gm_sees(2)


def test_a_swap_waits_while_another_defense_is_in_question():
    game = Game(prompts=True)
    orc, _ = orcs(game)
    game.attack(orc, game.knight, "Axe (Swung)")
    game.damage(game.ogre, 12, parent=game.swing())
    game.defend(game.knight, "dodge", by=-3)
    game.answer("Ogre's")
    game.defend(game.knight, "dodge", by=3)
    asked = game.questions()
    game.say("swap #2")
    assert (len(asked), game.questions()) == (1, asked)


def test_rapid_strike_damage_goes_to_the_blow_that_was_not_parried(game):
    game.swing()
    game.swing()
    game.parry(by=3)
    game.parry(by=-2)
    game.damage(game.ogre, 9)
    assert (wear(game.knight, "Broadsword"), game.knight.hp) == ({"lost": 9}, 7)


def test_a_different_defense_after_a_failed_one_is_a_second_only_if_the_gm_allows_it(game):
    game.damage(game.ogre, 9, parent=game.swing())
    game.parry(by=-1)
    game.defend(game.knight, "dodge", by=4)
    assert game.knight.hp == 7
    assert "Only the GM" in game.say("answer #2 #1", author=ANN)
    game.click("A second defense", 2)
    assert game.knight.hp == 14


def test_the_same_defense_again_is_offered_to_the_gm_alone_as_a_replacement(game):
    game.damage(game.ogre, 9, parent=game.swing())
    game.parry(by=-1)
    game.parry(by=3)
    assert (game.knight.hp, game.card().audience) == (7, "gm")
    game.click("Replace")
    assert (game.knight.hp, wear(game.knight, "Broadsword")) == (14, {"lost": 3})
    assert len(game.world.cards) == 1


def test_a_defense_rolled_too_early_is_offered_when_the_attack_comes(game):
    game.parry()
    assert not game.world.cards
    game.swing()
    assert not wear(game.knight, "Broadsword")
    game.click("Ogre's Maul")
    assert wear(game.knight, "Broadsword") == {"lost": 9}


def test_a_hit_from_an_earlier_turn_takes_no_defense_by_itself(game):
    orc, _ = orcs(game)
    game.turn(game.ogre)
    game.swing()
    game.turn(orc)
    game.attack(orc, game.knight, "Axe (Swung)")
    game.parry(by=3)
    assert not wear(game.knight, "Broadsword")
    assert "for? Orc 1's Axe (Swung) Ogre's Maul (Swung) Something else" in game.gm_sees()


def test_outside_combat_only_each_attackers_latest_run_is_fresh(game):
    game.swing()
    game.attack(game.knight, game.ogre, "Broadsword (Swung)", by=-1)
    game.attack(game.ogre, game.knight, "Natural Attacks (Punch)")
    game.parry(by=3)
    assert not wear(game.knight, "Broadsword")


def test_an_attack_with_no_target_takes_the_defense_only_if_it_alone_fits(game):
    game.attack(game.ogre, None, "Maul (Swung)")
    game.parry()
    assert wear(game.knight, "Broadsword") == {"lost": 9}

    first, second = orcs(game)
    game.attack(first, None, "Axe (Swung)")
    game.attack(second, None, "Axe (Swung)")
    game.parry(by=0)
    assert game.gm_sees().count("Axe") == 2
    assert not wear(game.knight, "Medium Shield")


def test_a_bare_parry_is_made_with_the_weapon_last_used(game):
    game.attack(game.knight, game.ogre, "Large Knife (Thrust)", by=-1)
    game.rig(damage=3)
    game.swing()
    game.defend(game.knight, "parry")
    assert (wear(game.knight, "Large Knife"), wear(game.knight, "Broadsword")) == ({"lost": 3}, {})


def test_wear_stays_with_one_unlinked_token(game):
    first, second = orcs(game)
    game.attack(game.ogre, first, "Maul (Swung)")
    game.defend(first, "parry", "Axe (Swung)", by=2)
    assert wear(first, "Axe")["lost"] == 12
    assert (second.flags, first.base.flags) == ({}, {})


@pytest.mark.parametrize(
    ("label", "where"),
    [("to hit Skull", "skull"), ("к попаданию Правая рука", "arm"), ("to hit (Rapid Strike)", "torso")],
)
def test_the_location_comes_from_the_attacks_modifier_in_any_language(game, label, where):
    game.damage(game.ogre, 9, parent=game.swing(modifiers={label: -2}))
    assert f"to the {where}" in game.gm_sees()


def test_the_damage_rolls_location_wins_over_the_tables_default(game):
    game.configure(default_location="leg")
    game.damage(game.ogre, 9, parent=game.swing())
    assert "to the leg" in game.gm_sees()
    game.damage(game.ogre, 9, parent=game.swing(), roll={"location": "Neck"})
    assert "to the neck" in game.gm_sees()


def test_a_roll_counts_only_for_a_token_of_its_author(game):
    game.swing(author=ANN)
    assert "does not own" in game.gm_sees()
    game.parry()
    assert not wear(game.knight, "Broadsword")


def test_rolls_after_a_long_gap_are_offered_and_write_nothing_until_applied(game):
    game.swing(age=600)
    game.parry(age=590)
    assert (game.knight.flags, game.card().audience) == ({}, "gm")
    game.click("Apply")
    assert (wear(game.knight, "Broadsword"), game.card().audience) == ({"lost": 9}, "all")


def test_rolls_are_ignored_while_paused(game):
    game.configure(paused=True)
    game.swing()
    game.parry()
    assert (game.world.cards, game.knight.flags) == ({}, {})
