"""The orc meets the knight's second attack while her beat on his axe still waits for its damage."""

import pytest

from tests.bridge.table.game import Game

AXE, SWUNG = "Axe (Swung)", "Broadsword (Swung)"
TOLD = "before the beat was settled"


def beat_and_strike(kind, by):
    game = Game(prompts=True, auto_injury=True, dice="players", switches={"grip_roll": False})
    orc = game.add("orc", name="Orc")
    game.rig(resist=3)
    game.turn(game.knight)
    game.maneuver(game.knight, "aoa_double")
    game.say("beat", game.knight, targets=[orc])
    beat = game.attack(game.knight, orc, SWUNG)
    strike = game.attack(game.knight, orc, SWUNG)
    game.defend(orc, "dodge", by=-3)
    game.defend(orc, kind, AXE if kind == "parry" else None, by=by)
    game.damage(game.knight, 8, "cut", parent=beat)
    assert "sunder-beaten" in orc.actor.statuses
    return game, orc, strike


def test_the_gm_is_told_of_a_parry_that_the_penalty_would_have_made_fail_and_can_fail_it():
    game, orc, strike = beat_and_strike("parry", by=0)
    whole = orc.hp
    assert TOLD in game.told()
    game.click("The defense fails")
    game.damage(game.knight, 6, "cut", parent=strike)
    assert orc.hp == whole - 6


@pytest.mark.parametrize(("kind", "by"), [("parry", 8), ("parry", -1), ("dodge", 0)])
def test_nothing_is_said_where_the_penalty_changes_nothing(kind, by):
    game, _, _ = beat_and_strike(kind, by)
    assert TOLD not in game.told()
