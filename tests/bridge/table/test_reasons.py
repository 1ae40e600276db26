"""A card's face says why, and keeps the figures that the working keeps."""

import re

import pytest

from sunder_bridge.cards import reasons
from tests.bridge.table.game import Game, text_of
from tests.catalogs import SENTENCES, figures_of, keys_under


@pytest.fixture
def game():
    return Game(prompts=True)


def why(game):
    """The reasons on the newest card, as the GM and as the players are sent them."""
    card = game.card()
    found = (re.search(r'sunder-why">(.*?)</p>', html) for html in (card.gm_html, card.html))
    return [text_of(one[1]) if one else "" for one in found]


def test_a_narrow_parry_says_why_the_sword_was_hurt_and_dropped(game):
    game.rig(damage=7, grip=12)
    game.swing()
    game.parry(by=4)
    first = "The parry was made by 4, so the blow lands on Knight's Broadsword"
    rest = "The grip roll failed by 3."
    assert why(game) == [
        f"{first} (it takes 7 to turn it aside). {rest}",
        f"{first}. {rest}",
    ]


def test_the_players_are_told_why_without_an_npcs_figures(game):
    orc = game.add("orc", name="Orc")
    game.rig({"defender.weapon.break": 17}, damage=7)
    game.attack(game.ogre, orc, "Maul (Swung)")
    game.defend(orc, "parry", "Axe (Swung)", by=2)
    gms, players = why(game)
    assert "made by 2" in gms
    assert "Orc's Axe is at 0 HP or less, and its HT roll failed critically." in gms
    assert players == (
        "The parry was too narrow to turn the blow aside, so it lands on Orc's Axe. "
        "Orc's Axe was too badly damaged to hold."
    )


def test_a_dodge_that_needed_the_shield_says_so(game):
    game.swing()
    game.defend(game.knight, "dodge", by=1)
    reason = (
        "The dodge was made by 1, thanks to the shield's DB, so the blow lands on Knight's Medium Shield."
    )
    assert all(one.startswith(reason) for one in why(game))


@pytest.mark.parametrize(
    ("preset", "reason"),
    [
        ("margins", "made by 4 and the parry was made by 3, which puts Knight's Broadsword at DR 5."),
        ("broken_blade", "18 damage is more than the 10 that Knight's Broadsword can safely bear."),
        ("book", "The blow is 4 times as heavy as Knight's Broadsword, which breaks 3 times in 6."),
    ],
)  # fmt: skip
def test_each_rival_rule_gives_its_own_reason(game, preset, reason):
    game.configure(preset=preset)
    game.rig({"defender.weapon.break": 16}, damage=12, heavy=1)
    game.swing()
    game.parry(by=3)
    assert reason in why(game)[0]


def test_the_reasons_follow_an_override(game):
    game.swing()
    game.parry(by=3)
    game.say("force hit")
    assert why(game)[0].startswith("The parry was ruled a failure.")


def test_the_reasons_for_a_quiet_wound_are_for_its_owners_alone(game):
    attack = game.swing()
    game.defend(game.knight, "dodge", by=-3)
    game.rig(knockdown=16)
    game.damage(game.ogre, 11, parent=attack)
    game.say("apply quietly")
    owners = f'data-sunder-owners="{game.knight.uuid}" hidden>The HT roll against knockdown failed'
    assert owners in game.card(1).html


@pytest.mark.parametrize(("loss", "working"), [("3", ""), ("1d", "The HP to take off: 1d rolled 3. ")])
def test_a_plain_loss_of_hp_is_not_explained_as_a_blow(game, loss, working):
    said = game.say(f"damage broadsword {loss}", game.knight)
    assert said.endswith(
        f"The working {working}The GM takes 3 HP off Knight's Broadsword. "
        "Knight's Broadsword goes from 11 to 8 of 11 HP."
    )


@pytest.mark.parametrize(
    ("traits", "words"),
    [
        ((), "The attack ignores DR."),
        (("Damage Resistance 2 (Hardened 1)",), "an attack that ignores DR has only armor divisor (100)"),
    ],
)
def test_an_attack_that_ignores_dr_is_said_to(game, traits, words):
    game.strike(game.add_with("orc", *traits), 5, divisor=-1.0)
    assert words in game.gm_sees()
    assert "∞" not in game.gm_sees()


def test_each_reason_is_a_step_and_asks_for_no_figure_that_it_is_not_given():
    for key in reasons._REWORDED:
        assert {f"{kind}-{key.replace('.', '-')}" for kind in ("step", "why")} <= set(SENTENCES)
    assert {f"step-{key.replace('.', '-')}" for key in reasons._AS_IN_THE_WORKING} <= set(SENTENCES)
    vague = [f"why-{key}" for key in keys_under("why-") if key.endswith("_vague")]
    assert set().union(*map(figures_of, vague)) <= {"who", "foe", "item", "striker"}


def test_the_working_marks_an_article_as_a_house_rule_and_a_book_by_its_page(game):
    game.rig(damage=7, grip=3)
    game.swing()
    game.parry()
    marks = set(re.findall(r'"sunder-source">([^<]*)', game.card().gm_html))
    assert {mark for mark in marks if not re.fullmatch(r"B\d+", mark)} == {"house rule"}
    assert len(marks) > 1


def test_a_reason_that_several_hits_share_is_given_once(game):
    game.strike(game.knight, 5, "cut", count=3, totals=[5, 6, 7])
    assert why(game) == ["The armor is not cut through, so what gets past it is crushing."] * 2
