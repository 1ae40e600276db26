import pytest

from tests.bridge.sheets.actors import line, stat_block
from tests.bridge.table.game import Game, modifiers, wear


@pytest.fixture
def game():
    return Game(prompts=True, switches={"grip_roll": False})


def guard(game, *attacks, **parts):
    return game.add(stat_block(line("Spear", "1d+1 imp"), *attacks, **parts), name="Guard")


def test_a_stat_blocks_parry_and_block_have_buttons(game):
    game.attack(game.knight, guard(game, parry=9, block=11), "Broadsword (Swung)")
    assert [button.otf for label in ("Parry", "Block") for button in game.buttons(label)] == [
        "Parry",
        "Block",
    ]


def test_a_shield_known_only_by_its_block_takes_damage_and_can_be_lost(game):
    mook = guard(game, block=11, skills={"Shield": 12})
    game.rig(damage=11)
    game.attack(game.ogre, mook, "Maul (Swung)")
    game.defend(mook, "block", by=1)
    assert wear(mook, "Shield")["lost"] > 0
    game.say("set shield destroyed", mook)
    assert modifiers(mook) == {"shield gone": -2}


def test_a_cloak_that_blocks_is_torn(game):
    mook = guard(game, line("Heavy Cloak", "-", "C,1", block="11"), skills={"Cloak": 13})
    game.attack(game.knight, mook, "Broadsword (Swung)")
    game.defend(mook, "block", "Heavy Cloak", by=1)
    assert wear(mook, "Heavy Cloak")["lost"] > 0


def test_a_blow_that_only_knocks_back_does_no_injury(game):
    drake = game.add(stat_block(line("Tail Sweep", "4d kb", "1-3"), st=30), name="Drake")
    attack = game.attack(drake, game.knight, "Tail Sweep")
    game.defend(game.knight, "dodge", by=-5)
    game.damage(drake, 24, "kb", attack)
    assert ("nocked back" in game.gm_sees(), game.knight.hp) == (True, 14)
