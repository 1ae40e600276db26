"""A version of Game Aid that Sunder has not been tried with is played in preview, until the GM clears it."""

import pytest

from sunder_bridge.demo.link import Link
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.base import GAME_AID_1
from sunder_bridge.protocol.messages import Welcome
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening

WHY = "not been tried with Game Aid 1.2.0"


@pytest.fixture
def game(game):
    game.setup["untried"] = "1.2.0"
    game.configure(auto_injury=True)
    return game


def hit(game):
    attack = game.swing()
    game.defend(game.knight, "dodge", by=-2)
    game.damage(game.ogre, 6, parent=attack)


@pytest.mark.parametrize(("cleared", "hp"), [(None, 14), ("1.1.0", 14), ("1.2.0", 10)])
def test_nothing_is_written_until_that_very_version_is_cleared(game, cleared, hp):
    game.world.cleared = cleared
    hit(game)
    assert (game.knight.hp, bool(game.knight.actor.applied)) == (hp, hp < 14)


def test_the_gm_is_told_why_once_for_each_version_and_whenever_he_asks(game):
    game.turn(game.ogre)
    assert WHY in game.told()
    assert "/sunder doctor" in game.told()
    game.turn(game.knight)
    assert WHY not in game.told() + game.players_see()
    assert WHY in game.say("status")
    game.setup["untried"] = "1.3.0"
    game.turn(game.ogre)
    assert "Game Aid 1.3.0" in game.told()


@pytest.mark.parametrize(
    "line",
    ["rules preview off", "rules preview default", "apply", "set broadsword wear 3", "damage shield 30"],
)
def test_no_command_gets_around_it(game, line):
    hit(game)
    game.say(line, game.knight)
    assert game.knight.actor.applied == game.orc.actor.applied == []
    assert WHY in game.told()


def test_the_tables_own_setting_is_left_as_it_was(game):
    game.say("rules dice ask")
    assert (game.world.settings.dice, game.world.settings.preview) == ("ask", False)
    game.say("undo")
    assert (game.world.settings.dice, game.world.settings.preview) == ("auto", False)


def test_a_ruling_shown_meanwhile_can_be_applied_once_it_is_cleared(game):
    hit(game)
    game.world.cleared = "1.2.0"
    game.say("apply #1")
    assert game.knight.hp == 10


class Listening(Link):
    async def receive(self):
        message = await super().receive()
        self.welcome = message if isinstance(message, Welcome) else self.welcome
        return message


@pytest.mark.parametrize(
    ("version", "can", "hp", "written", "untried"),
    [
        ("1.0.0-alpha", [GAME_AID_1], "damage", True, None),
        ("v1.0.0-alpha", [GAME_AID_1], "damage", True, None),
        ("1.0.0", [GAME_AID_1], "damage", True, True),
        ("0.18.22", [GAME_AID_1], "value", True, None),
        ("1.0.0", [], "value", False, None),
    ],
)
async def test_the_hello_chooses_the_format(tmp_path, version, can, hp, written, untried):
    async with (
        listening(Config(data_dir=tmp_path)) as server,
        Listening(World(), server.url, server.token, game_aid=version, can=can) as link,
    ):
        welcome = link.welcome
    assert f"system.HP.{hp}" in welcome.live
    assert welcome.written == ([f"system.HP.{hp}", f"system.FP.{hp}"] if written else None)
    assert set(welcome.vital or ()) <= set(welcome.fields)
    assert (welcome.can or [], welcome.untried) == (can, untried)
