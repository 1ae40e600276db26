"""Forcing an outcome that could befall either side."""

import re

import pytest

from tests.bridge.commands.support import parried
from tests.bridge.table.game import text_of, wear


@pytest.fixture
def both_at_risk(game):
    game.rig({f"{side}.weapon.break": 3 for side in ("attacker", "defender")})
    game.say("set maul hp 0", game.ogre)
    game.say("set broadsword hp 1", game.knight)
    parried(game, 14)
    return game


def broken(game):
    gear = ((game.ogre, "Maul"), (game.knight, "Broadsword"))
    return [name for token, name in gear if wear(token, name).get("state") == "broken"]


def menu(game):
    select = re.search(r'title="Force…".*?</select>', game.card(3).gm_html)[0]
    return {text_of(label): value for value, label in re.findall(r'value="([^"]+)">([^<]*)', select)}


@pytest.mark.parametrize(("owner", "item"), [("Ogre", "Maul"), ("Knight", "Broadsword")])
def test_the_menu_has_a_line_for_each_item_at_risk(both_at_risk, owner, item):
    lines = menu(both_at_risk)
    assert "The gear breaks" not in lines
    assert "The defense fails" in lines
    both_at_risk.click("Force…", 3, lines[f"The gear breaks ({owner}'s {item})"])
    assert broken(both_at_risk) == [item]


@pytest.mark.parametrize(
    ("line", "items"),
    [
        ("force breaks on Knight", ["Broadsword"]),
        ("force #3 breaks @Ogre", ["Maul"]),
        ("force #3 weapon breaks defender", ["Broadsword"]),
        ("force #3 breaks", ["Maul", "Broadsword"]),
    ],
)
def test_a_line_may_say_whose(both_at_risk, line, items):
    both_at_risk.say(line)
    assert broken(both_at_risk) == items


def test_naming_one_whose_gear_is_not_at_risk_breaks_nobody_elses(game):
    game.rig({"defender.weapon.break": 3})
    game.say("set broadsword hp 1", game.knight)
    parried(game, 10)
    assert "no roll of the one that you named" in game.say("force #2 breaks on Ogre")
    assert broken(game) == []


def test_a_name_still_serves_to_find_the_exchange(both_at_risk):
    assert "Ogre hits Knight" in both_at_risk.say("force hit on Ogre")
