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
