"""Cards and questions read as a person would put them."""

import pytest

from tests.bridge.sheets.actors import actor, place, row, thing
from tests.bridge.table.game import Game


def test_two_rolls_with_the_same_total_have_buttons_that_differ():
    game = Game(prompts=True)
    first, second = game.swing(), game.swing(by=2)
    assert [(one.label, one.about) for one in game.buttons("Only the 10")] == [
        ("Only the 10 (2 of 2)", second.id),
        ("Only the 10 (1 of 2)", first.id),
    ]


@pytest.mark.parametrize("declared", ["strike", "beat", "disarm", "cancel"])
def test_the_working_of_an_attack_on_nobody_has_no_fighter_called_no_target(game, declared):
    game.say(declared, game.ogre)
    attack = game.attack(game.ogre, None, "Maul (Swung)", by=8, total=8)
    game.damage(game.ogre, 9, parent=attack)
    assert "no target" not in game.gm_sees(1).partition("The working")[2].casefold()
    assert "Ogre attacks" in game.gm_sees(1)


@pytest.mark.parametrize(
    ("piece", "dr", "shown"),
    [("Segmented Plate", 4, "scale or segments 4"), ("Mail Shirt", "4/2*", "mail 4/2*")],
)
def test_only_mail_is_called_mail(game, piece, dr, shown):
    wearer = game.add(actor([thing(piece, 24)], melee=[row("Axe")], hitlocations=[place("Torso", dr)]))
    assert shown in game.say("gear", wearer)


def test_damage_that_the_gm_types_before_apply_marks_the_card_as_his():
    game = Game(prompts=True)
    swing = game.swing()
    game.defend(game.knight, "dodge", by=-3)
    game.damage(game.ogre, 9, parent=swing)
    assert "GM stepped in" not in game.players_see()
    game.click("Damage", 1, "11")
    assert "GM stepped in" in game.players_see()


def test_a_wound_that_game_aid_applied_shows_none_of_sunders_sums_on_its_face():
    game = Game(prompts=True)
    game.game_aid(show_math=True)
    swing = game.swing()
    game.defend(game.knight, "dodge", by=-3)
    damage = game.damage(game.ogre, 9, parent=swing)
    game.say("apply")
    assert "sunder-sums" in game.card(1).gm_html
    game.applied_in_game_aid(damage, game.knight)
    assert "sunder-sums" not in game.card(1).gm_html


def test_damage_that_is_given_back_to_the_dice_no_longer_shows_the_gm_stepping_in(game):
    game.strike(game.knight, 9)
    assert "GM stepped in" in game.say("wound damage 12")
    assert "GM stepped in" not in game.say("wound reset")
