"""Text is made last, by the world's own catalog, so a change of language changes nothing else."""

import json
import re

import pytest
from fluent.syntax import ast, parse, serialize

from sunder_bridge import fighters
from sunder_bridge.protocol.events import Modifier, SuccessRoll
from sunder_bridge.text.catalog import ENGLISH, Catalog, english, sources_of
from tests.bridge.commands.support import parried, sheets
from tests.bridge.table.evening import UntidyEvening
from tests.bridge.table.game import Game, badges, text_of
from tests.catalogs import SENTENCES, nodes

GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπϙρστθωςχυζ")


def in_greek_letters(source):
    resource = parse(source)
    for node in nodes(resource):
        if isinstance(node, ast.TextElement):
            node.value = node.value.translate(GREEK)
    return serialize(resource)


PSEUDO = Catalog("el", map(in_greek_letters, sources_of(ENGLISH)), english())


@pytest.fixture
def game():
    return Game()


def test_a_card_and_a_badge_are_drawn_by_the_worlds_catalog(game):
    game.setup["catalog"] = PSEUDO
    game.rig(grip=18)
    parried(game)
    names = r"Knight|Ogre|Broadsword|Maul|Swung"
    assert re.findall(r"[a-z]{2,}", re.sub(names, "", text_of(game.card().gm_html))) == []
    assert badges(game.knight) == {"Broadsword": f"4/11, {'dropped'.translate(GREEK)}"}


def test_a_ruling_made_in_one_language_is_shown_in_the_next(game):
    game.setup["catalog"] = PSEUDO
    parried(game)
    game.rig(damage=6)
    game.say("damage shield 2d cut", game.knight)
    game.setup["catalog"] = english()
    assert "#1 Knight parries Ogre's attack. Knight's Broadsword loses 7 HP: 4/11." in game.say("log")
    assert "Knight's Medium Shield takes 6 cut against DR 4" in game.say("undo #2")


@pytest.mark.parametrize("seed", range(4))
def test_the_language_changes_no_record_and_no_record_holds_a_sentence(seed):
    records = []
    for catalog in (english(), PSEUDO):
        evening = UntidyEvening(seed, lambda game, answer: None)
        evening.game.setup["catalog"] = catalog
        evening.play()
        records.append(evening.game.link.records)
    assert records[0] == records[1]
    stored = json.dumps([json.loads(record) for record in records[0].values()], ensure_ascii=False)
    pieces = [
        node.value for key in SENTENCES for node in nodes(SENTENCES[key]) if isinstance(node, ast.TextElement)
    ]
    assert [piece for piece in pieces if len(piece.split()) > 2 and piece.strip() in stored] == []


def declared_beat(game):
    game.say("beat", game.knight, targets=[game.ogre])
    (owed,) = [one for one in game.knight.flags["modifiers"] if "Broadsword (Swung)" in one["labels"]]
    return owed


def roll_the_beat(game, modifier):
    roll = SuccessRoll(kind="attack", label="Broadsword (Swung)", target=12, total=10, modifiers=[modifier])
    game.play(game.players.roll(game.knight, roll, targets=[game.ogre.uuid]))


def test_a_modifier_is_known_though_its_label_has_changed_since_it_was_handed_out(game):
    game.setup["catalog"] = PSEUDO
    owed = declared_beat(game)
    assert (owed["id"], owed["label"]) == ("beat", f"Sunder: {'beat'.translate(GREEK)}")
    game.setup["catalog"] = english()
    roll_the_beat(game, Modifier(label=owed["label"], value=owed["value"]))
    assert "rolled 10 against 12" in game.gm_sees()
    assert "Sunder added" not in game.gm_sees()
    assert "Sunder took back" not in game.gm_sees()


def test_a_modifier_with_its_id_is_known_after_the_flags_have_been_relabeled(game):
    game.setup["catalog"] = PSEUDO
    owed = declared_beat(game)
    game.setup["catalog"] = english()
    before = sheets(game)
    game.say("gear", game.knight)
    assert sheets(game) != before
    roll_the_beat(game, Modifier(id=owed["id"], label=owed["label"], value=owed["value"]))
    assert "Sunder added" not in game.gm_sees()
    assert "Sunder took back" not in game.gm_sees()


def test_a_modifier_of_ours_that_is_not_known_is_taken_back_by_its_label(game):
    game.swing(modifiers={"Sunder: lucky day": 2})
    assert "Sunder took back the +2 in the attack roll (lucky day)" in game.gm_sees()


def test_armor_with_no_name_is_stored_by_its_place_and_named_as_it_is_shown(game):
    source = fighters.load("orc")
    for rows in (source["system"]["equipment"], source["system"]["notes"]):
        rows.clear()
    orc = game.add(source)
    game.say("set torso wear 4", orc)
    assert [record["name"] for record in orc.flags["wear"]] == ["Torso"]
    assert badges(orc) == {"Armor (Torso)": "4 wear on torso"}
