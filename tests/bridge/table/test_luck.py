"""Luck, by its button and from the sheet."""

import pytest

from sunder_bridge.protocol.events import Modifier
from tests.bridge.table.game import ANN, Game, wear

SWORD = "Broadsword (Swung)"
NOON = 1_800_000_000.0


@pytest.fixture
def game():
    game = Game(prompts=True, dice="players", auto_injury=True)
    game.plain, game.knight = game.knight, game.add_with("knight", "Luck", name="Lucky", owners=["ann"])
    return game


def luck(game, die):
    return next(button for button in game.buttons("Luck", ANN) if button.die == die)


def answers(game):
    return next(labels for text, labels in game.waiting(ANN).items() if "Which" in text)


@pytest.mark.parametrize(
    ("trait", "minutes"),
    [
        ("Luck", 60),
        ("Extraordinary Luck", 30),
        ("Luck (Ridiculous)", 10),
        ("Luck 2", 30),
        ("Unluckiness", None),
    ],
)
def test_the_button_is_for_those_who_have_the_trait_and_shows_its_limit(game, trait, minutes):
    game.attack(game.add_with("orc", trait), game.ogre, "Axe (Swung)", by=-1)
    assert [button.label for button in game.buttons("Luck")] == (
        [f"Luck (every {minutes} min.)"] if minutes else []
    )


def test_the_button_rerolls_a_failed_parry_twice_and_the_player_keeps_one(game):
    game.swing()
    game.parry(by=3, total=15)
    button = luck(game, "defense")
    assert (button.rerolls, button.otf, button.ready_at) == (2, '"Luck on the defense roll"DX13', None)
    for total in (5, 14):
        game.roll_for(button, total, at=NOON)
    game.damage(game.ogre, 9)
    assert answers(game)[:3] == ["Luck: keep the 5", "Luck: keep the 14", "Luck: keep the 15"]
    assert game.knight.hp == 14
    game.press("Luck: keep the 5", ANN)
    assert "Lucky used Luck on the defense roll, and kept the 5 (of 15, 5, 14)" in game.players_see()
    assert (game.knight.hp, game.waiting()) == (14, {})
    game.attack(game.knight, game.ogre, SWORD, by=-1)
    assert luck(game, "attack").ready_at == NOON + 3600


def test_three_parries_from_the_sheet_are_one_roll_without_game_aids_penalty(game):
    game.swing()
    for total, penalty in ((15, 0), (10, -4), (12, -8)):
        game.parry(by=3 + penalty, total=total, at=NOON)
    assert len(game.questions()) == 1
    game.press("Luck: keep the 10", ANN)
    assert wear(game.knight, "Broadsword") == {"lost": 9}


def test_three_attacks_from_the_sheet_are_one_and_the_parry_meets_it(game):
    for total in (16, 9, 12):
        game.attack(game.knight, game.ogre, SWORD, by=15 - total, total=total, at=NOON)
    assert answers(game) == [
        "Luck: keep the 9",
        "Luck: keep the 12",
        "Luck: keep the 16",
        "No Luck: the 16 stands",
        "All: 3 attacks",
    ]
    game.defend(game.ogre, "dodge", by=4)
    game.press("Luck: keep the 9", ANN)
    game.drop(game.damage(game.knight, 9, "cut"), game.ogre)
    assert ("stopped that blow" in game.told(), game.waiting()) == (True, {})


def test_a_miss_that_luck_turns_into_a_hit_waits_for_its_defense(game):
    game.attack(game.knight, game.ogre, SWORD, by=-1, total=16)
    button = luck(game, "attack")
    for total in (17, 8):
        game.roll_for(button, total)
    game.press("Luck: keep the 8", ANN)
    assert list(game.waiting()) == ["Ogre: defend against Lucky's Broadsword (Swung)."]


def test_an_attack_on_her_can_be_rerolled_with_the_worst_roll_first(game):
    game.swing()
    button = luck(game, "attack")
    for total in (8, 16):
        game.roll_for(button, total)
    assert answers(game)[0] == "Luck: keep the 16"
    game.press("Luck: keep the 16", ANN)
    assert (game.waiting(), "Ogre misses" in game.players_see()) == ({}, True)


def test_three_damage_rolls_from_the_sheet_are_one_with_the_highest_first(game):
    game.configure(auto_injury=False)
    orc = game.add("orc")
    game.attack(game.knight, orc, SWORD)
    game.defend(orc, "dodge", by=-1)
    for total in (3, 6, 4):
        game.damage(game.knight, total, "cut")
    assert (answers(game)[0], game.buttons("Apply")) == ("Luck: keep the 6", [])
    game.press("Luck: keep the 6", ANN)
    game.press("Apply")
    assert orc.hp == 9


def test_luck_on_a_grip_roll_puts_the_sword_back_in_her_hand(game):
    game.swing()
    game.parry()
    game.roll_for(game.buttons("Roll grip", ANN)[0], 17)
    assert wear(game.knight, "Broadsword")["hold"] == "dropped"
    button = luck(game, "grip")
    for total in (4, 12):
        game.roll_for(button, total)
    assert wear(game.knight, "Broadsword")["hold"] == "dropped"
    game.press("Luck: keep the 4", ANN)
    assert (wear(game.knight, "Broadsword"), game.world.markers) == ({"lost": 9}, {})


def test_automatic_injury_leaves_her_time_for_luck_when_the_damage_came_first(game):
    game.damage(game.ogre, 5, parent=game.swing())
    game.parry(by=-1)
    assert (game.knight.hp, len(game.buttons("Apply"))) == (14, 1)


def test_a_reroll_while_luck_is_spent_is_the_gms_to_allow(game):
    for time in (NOON, NOON + 600):
        game.swing(at=time)
        game.parry(by=3, total=15, at=time)
        game.parry(by=3, total=5, at=time)
        if time == NOON:
            game.press("Luck: keep the 5", ANN)
    assert list(game.waiting(ANN).values()) == [["Something else"]]


def test_a_parry_that_is_rolled_while_luck_is_being_chosen_meets_the_hit_that_is_kept(game):
    game.configure(dice="auto")
    game.attack(game.knight, game.ogre, SWORD, by=-1, total=16)
    game.roll_for(luck(game, "attack"), 8)
    game.defend(game.ogre, "dodge", by=4)
    game.press("Luck: keep the 8", ANN)
    game.drop(game.damage(game.knight, 9, "cut"), game.ogre)
    assert "stopped that blow" in game.told()


def test_a_rerolled_damage_roll_is_never_a_blow_of_its_own(game):
    orc = game.add("orc")
    game.damage(game.knight, 4, "cut", parent=game.attack(game.knight, orc, SWORD, total=4))
    wounded, again = orc.hp, game.damage(game.knight, 8, "cut", exchange=1, die="damage", luck=True)
    for _ in range(2):
        game.drop(again, orc)
    assert orc.hp == wounded < 15


def test_a_defense_that_is_rerolled_from_the_sheet_keeps_a_bonus_that_the_first_lacked(game):
    game.swing()
    game.defend(game.knight, "dodge", by=0, total=14)
    game.defend(game.knight, "dodge", by=3, total=11, modifiers={"retreat": 3})
    game.press("Luck: keep the 11", ANN)
    assert "rolled 11 against 13" in game.gm_sees(1)


def test_the_card_tells_of_luck_when_the_table_goes_on_with_the_one_hit_of_three(game):
    for total in (18, 12, 16):
        game.attack(game.knight, game.ogre, SWORD, by=15 - total, total=total, at=NOON)
    game.defend(game.ogre, "dodge", by=-1)
    assert "used Luck on the attack roll, and kept the 12 (of 18, 12, 16)" in game.players_see()
    assert "misses" not in game.players_see()


def test_luck_on_a_defense_after_the_wound_is_the_gms_to_allow_and_the_card_says_what_came_back(game):
    game.swing()
    game.parry(by=3, total=15)
    game.damage(game.ogre, 5)
    game.roll_for(luck(game, "defense"), 4)
    assert answers(game) == ["No Luck: the 15 stands"]
    assert "Only the GM" in game.say("answer #2 4", author=ANN)
    game.press("Luck: keep the 4")
    assert (game.knight.hp, "Lucky got back 3 HP" in game.players_see()) == (14, True)


def test_a_blind_reroll_is_shown_to_no_player(game):
    game.swing()
    game.parry(by=3, total=15)
    game.parry(by=3, total=6, hidden=True)
    assert (game.waiting(ANN), len(game.questions())) == ({}, 1)


def test_three_attacks_that_are_said_to_be_three_spend_no_luck(game):
    for total in (9, 10, 11):
        game.attack(game.knight, game.ogre, SWORD, total=total, at=NOON)
    game.press("All: 3", ANN)
    assert luck(game, "attack").ready_at is None


def test_a_players_luck_roll_does_not_count_while_it_is_spent(game):
    for time in (NOON, NOON + 60):
        game.attack(game.knight, game.ogre, SWORD, by=-1, total=16, at=time)
        game.roll_for(luck(game, "attack"), 17, at=time)
        if time == NOON:
            game.press("Luck: keep the 16", ANN)
            game.attack(game.ogre, game.plain, "Maul (Swung)", by=-1, at=time)
    assert ("has not come back" in game.told(), game.questions()) == (True, [])


def test_luck_on_damage_rolls_the_same_dice_with_the_bucket_counted_once(game):
    bucket = {"formula": "2d+2", "rolled": "2d+2", "modifiers": [Modifier(value=2, label="strong")]}
    game.damage(game.knight, 4, "cut", parent=game.attack(game.knight, game.ogre, SWORD), roll=bucket)
    assert luck(game, "damage").otf == "2d+2"


def test_an_arrows_damage_that_is_rolled_again_by_luck_is_no_second_hit(game):
    archer, orc = game.add_with("archer", "Luck"), game.add("orc")
    game.attack(archer, orc, "Longbow", ranged=True, total=4)
    _, again = (game.damage(archer, total, "imp") for total in (3, 4))
    game.press("Luck: keep the 4")
    game.drop(again, orc)
    assert (orc.hp, game.waiting()) == (11, {})


def test_a_double_click_need_not_cost_her_luck(game):
    for total in (12, 9):
        game.attack(game.knight, game.ogre, SWORD, total=total, at=NOON)
    game.press("No Luck: the 12 stands", ANN)
    assert (len(game.buttons("Dodge")), luck(game, "attack").ready_at) == (1, None)


def test_dismissing_the_first_of_three_late_parries_leaves_the_others_to_choose_from(game):
    game.swing()
    game.attack(game.add("orc"), game.knight, "Axe (Swung)")
    for total in (15, 10, 11):
        game.parry(total=total)
    game.press("Something else", ANN)
    assert "Parry (10)" in game.questions()[0]


def damage_again_before_a_second_attack(game):
    """The second roll may be a use of Luck, or early for the attack on the orc."""
    orc = game.add("orc", name="Orc")
    game.attack(game.knight, game.ogre, SWORD)
    game.defend(game.ogre, "dodge", by=-2)
    for total in (5, 9):
        game.damage(game.knight, total, "cut", roll={"label": SWORD})
    return orc


def test_damage_that_was_no_use_of_luck_may_be_early_for_the_next_attack(game):
    orc = damage_again_before_a_second_attack(game)
    game.press("No Luck", ANN)
    game.attack(game.knight, orc, SWORD)
    game.defend(orc, "parry", "Axe (Swung)", by=1)
    assert (wear(orc, "Axe"), game.questions()) == ({}, ["What was Lucky's damage roll (9) for?"])


def test_damage_that_luck_has_kept_is_not_offered_to_the_next_attack(game):
    orc = damage_again_before_a_second_attack(game)
    game.press("Luck: keep the 9", ANN)
    game.attack(game.knight, orc, SWORD)
    assert game.questions() == []


def test_damage_that_has_gone_to_the_next_attack_is_no_longer_offered_to_luck(game):
    orc = damage_again_before_a_second_attack(game)
    game.attack(game.knight, orc, SWORD)
    game.press(f"{SWORD} on Orc", ANN)
    assert game.questions() == []


def test_no_reroll_joins_by_itself_while_another_waits_behind_it(game):
    orc = game.add("orc", name="Orc")
    game.attack(game.knight, orc, SWORD)
    for total in (6, 5, 8):
        game.damage(game.knight, total, "cut", roll={"label": SWORD}, targets=[game.ogre.uuid])
    game.defend(game.ogre, "dodge", by=-2)
    game.press("Lucky's Broadsword")
    game.press("Something else", ANN)
    assert (game.ogre.hp, game.questions()) == (
        game.ogre.actor.data["system"]["HP"]["max"],
        ["What was Lucky's damage roll (5) for?"],
    )
