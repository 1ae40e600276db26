import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sunder_bridge.commands import manual
from sunder_bridge.commands.registry import COMMANDS
from sunder_bridge.text.catalog import english
from tests.bridge.commands.support import SWORD, altered, armed, hit, parried, sheets
from tests.bridge.table.game import ANN, Game, wear
from tests.catalogs import keys_under

FOR_THE_GM = [name for name, command in COMMANDS.items() if command.who == "gm"]
FOR_OWNERS = [name for name, command in COMMANDS.items() if command.who == "owner"]


@pytest.mark.parametrize(
    "line",
    [
        "set broad hp 3",
        "SET BROADSWORD HP 3",
        "  set \t broadsword\u00a0hp   3  ",
        'set "Broadsword" hp "3"',
        "set “broad sword” hp 3",
        "set 'broadsword' hp 3",
        'set "broadsword hp 3',
        "set brôadswörd hp 3",
        "set sword hp=3",
        "Set the sword's HP to 3.",
        "set: broadsword, hp: 3!",
        "set\u200b broadsword hp 3\u200b",
        "set broadsword hp 3 on knight",
        "set broadsword hp 3 on the Knight.",
        "set @kni broadsword hp 3",
    ],
)
def test_a_command_means_the_same_however_it_is_typed(game, line):
    game.say(line, game.ogre if "kni" in line.lower() else game.knight)
    assert (wear(game.knight, SWORD), game.ogre.flags) == ({"lost": 8}, {})


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Épée de Dräko", "epee"),
        ("Zweihander", "ZWEIHÄNDER"),
        ("Двуручный меч", "МЕЧ"),
        ("Ogre's Bane", "ogre’s bane"),
        ('The "Persuader"', "persuader"),
        ("Sword +2", "sword +2"),
        ("Blade #2", "blade #2"),
        ("<b>[Axe]</b>", "<b>[Axe]</b>"),
    ],
)
def test_an_item_is_found_by_any_clear_part_of_its_name(game, name, typed):
    token = game.add(armed("ogre", name))
    game.say(f"set {typed} dropped", token)
    assert wear(token, name) == {"hold": "dropped"}


def test_a_doubtful_name_lists_the_candidates_and_a_whole_one_wins(game):
    token = game.add(armed("knight", "Broadsword of Woe"))
    assert "Broadsword, Broadsword of Woe" in game.say("damage broad 2", token)
    assert token.flags == {}
    game.say("damage broadsword 2", token)
    assert (wear(token, SWORD), wear(token, "Broadsword of Woe")) == ({"lost": 2}, {})


def test_two_items_of_one_name_are_told_apart_by_number(game):
    row = {"name": "Axe, Heavy", "mode": "Swung", "level": 12, "damage": "2d cut", "parry": "9"}
    source = altered("ogre", melee=[row, row], equipment=[{"name": "Axe, Heavy", "weight": 4}] * 2)
    for place, item in enumerate(source["system"]["equipment"]["carried"].values()):
        item["uuid"] = f"item{place}"
    token = game.add(source)
    assert "Axe, Heavy 1; Axe, Heavy 2" in game.say("damage axe 3", token)
    game.say("damage axe 2 3", token)
    assert [(one["id"], one["lost"]) for one in token.flags["wear"]] == [("item4", 3)]


def test_a_doubtful_name_means_the_one_item_that_the_command_could_be_for(game):
    token = game.add(armed("knight", "Broadsword of Woe"))
    for line in ("set woe dropped", "pickup broad", "damage woe 2", "repair broad full"):
        assert "more than one" not in game.say(line, token)
    assert token.flags["wear"] == []


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("damage braodsword 2", "Did you mean Broadsword?"),
        ("damage sheild 2", "Did you mean Medium Shield?"),
        ("damage lance 2", "Did you mean Large Knife?|Choose from: Broadsword, Large Knife, Medium Shield"),
        ("damage broad 2 on Knihgt", "Did you mean Knight?"),
        ("damage axe 2 on orc", "Orc 1, Orc 2"),
        ("udno", "Did you mean /sunder undo?"),
        ("repiar", "Did you mean /sunder repair?"),
        ("stat", "Did you mean /sunder status?"),
        ("help rerol", "Did you mean /sunder reroll?"),
        ("xyzzy", "/sunder help lists them"),
    ],
)
@pytest.mark.usefixtures("orcs")
def test_a_slip_is_answered_with_a_suggestion_and_never_acted_on(game, line, why):
    before = sheets(game)
    assert re.search(why, game.say(line, game.knight))
    assert sheets(game) == before


def test_a_number_in_a_tokens_name_is_matched_whole(game, orcs):
    twelfth = game.add(orcs[0], name="Orc #12")
    game.say("damage axe 2 on orc #12")
    game.say("damage axe 3 on orc1")
    assert [wear(orc, "Axe") for orc in (*orcs, twelfth)] == [{"lost": 3}, {}, {"lost": 2}]
    assert "no token here" in game.say("damage axe 2 on orc 3")


def test_of_tokens_with_one_name_the_selected_one_is_meant(game):
    twins = [game.add("orc", name="Orc"), game.add("orc", name="Orc")]
    assert "of the same name" in game.say("damage axe 2 on orc")
    game.say("damage axe 2 on orc", twins[1])
    assert [wear(orc, "Axe") for orc in twins] == [{}, {"lost": 2}]


def test_several_tokens_make_one_ruling_and_all_or_none_are_changed(game, orcs):
    assert "no item of Knight's" in game.say("damage axe 2", *orcs, game.knight)
    assert [wear(orc, "Axe") for orc in orcs] == [{}, {}]
    game.say("damage axe 2", *orcs)
    game.say("damage axe 1 @orc1 @orc2")
    assert [wear(orc, "Axe") for orc in orcs] == [{"lost": 3}] * 2
    game.say("undo")
    assert [wear(orc, "Axe") for orc in orcs] == [{"lost": 2}] * 2


def test_with_nothing_selected_only_a_players_one_token_is_taken(game):
    assert "Select a token" in game.say("clash")
    game.say("clash", author=ANN)
    assert game.knight.flags["declared"] == ["clash"]
    game.add("archer", owners=["ann"])
    assert "Select a token" in game.say("cancel", author=ANN)


@pytest.fixture
def busy(game):
    """There is something for most commands to act on."""
    parried(game)
    game.say("set knife dropped", game.knight)
    game.say("set maul unready", game.ogre)
    game.say("beat", game.knight)
    hit(game, damage=12, apply=False)


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("name", COMMANDS)
def test_words_that_a_command_cannot_read_are_never_ignored(game, name):
    before = sheets(game), game.link.records
    for junk in ("qqq", "#1 #2 #3", "on qqq"):
        assert game.say(f"{name} {junk}", game.knight, targets=[game.ogre])
        assert (sheets(game), game.link.records) == before


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("name", FOR_THE_GM)
def test_a_player_is_refused_each_gm_command(game, name):
    before = sheets(game), game.link.records
    assert f"Only the GM can use /sunder {name}" in game.say(name, game.knight, author=ANN)
    assert (sheets(game), game.link.records, game.card().user) == (*before, "ann")


ABOUT_A_RULING = {"roll", "choose", "answer", "target", "undefended", "feint", "skip"}


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("name", sorted(set(FOR_OWNERS) - ABOUT_A_RULING - {"repairs", "status"}))
def test_a_player_cannot_act_for_a_token_that_is_not_hers(game, name):
    game.configure(player_odds=True)
    before, line = (sheets(game), game.link.records), "grip one" if name == "grip" else name
    assert "not yours" in game.say(line, game.ogre, author=ANN)
    assert "no token here" in game.say(f"{line} on Ogre", author=ANN)
    assert (sheets(game), game.link.records) == before


def test_help_and_the_reference_give_every_command_in_the_same_words(game):
    for_gm, for_player, reference = game.say(""), game.say("help", author=ANN), manual.reference()
    for name, command in COMMANDS.items():
        assert f"{command.usage} {english().say(command.summary)}" in for_gm
        assert (english().say(command.summary) in for_player) == (command.who != "gm")
        assert english().say(command.summary) in reference.replace("\\|", "|")
        assert english().say(command.summary) in game.say(f"help {name.upper()}")
        assert english().say(command.summary) in game.say(f"{name} ?")


def test_no_help_is_left_over_from_a_command_that_is_gone():
    described = keys_under("help-") | keys_under("details-")
    assert described == set(COMMANDS)


WORDS = r"""
    #1 #2 #3 #4 1 2 -3 0 999999999999999999999 ² on to by as from all only anyway full pass fail knight ogre
    @ @knight broad shield maul armor torso hp dr kind none weight state broken remnant damage grip attack
    defense hit holds gear everything forget preset parry dice 2d 1d+1 cut (0) x0 " "" \ = # { %s
""".split()  # noqa: SIM905


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(sorted(set(COMMANDS) - {"odds"})), st.lists(st.sampled_from(WORDS), max_size=4)
        ),
        min_size=8,
        max_size=8,
    )
)
def test_any_line_is_answered(lines):
    game = Game()
    parried(game)
    hit(game, apply=False)
    for name, words in lines:
        game.say(" ".join([name, *words]), game.knight, targets=[game.ogre])
        assert game.result.writes
