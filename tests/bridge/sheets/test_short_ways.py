"""The indexes and short ways that make a reading quick give what the long way gives."""

import pytest

from sunder_bridge.sheets import correct
from sunder_bridge.sheets.parse.figures import whole
from sunder_bridge.sheets.parse.lexicon import Term, Topic, tokens
from tests.bridge.sheets.actors import layers, place, sheet, thing

PHRASES = ("axe", "*axe", "*pickaxe", "great axe", "ax*", "топор*", "war *hammer")


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("Axes", ["axe"]),
        ("Poleaxes", ["*axe"]),
        ("Icepickaxe", ["*pickaxe"]),
        ("Axle", ["ax*"]),
        ("Топорик", ["топор*"]),
        ("Great Axe, axe", ["great axe", "axe"]),
        ("War Sledgehammers", ["war *hammer"]),
        ("Great", []),
        ("Tax's", []),
        ("", []),
    ],
)
def test_the_longest_and_most_exact_phrase_is_found(name, phrases):
    topic = Topic((phrase, Term(phrase, phrase)) for phrase in PHRASES)
    assert [term.value for term in topic.terms(name)] == phrases


def test_ascii_is_split_into_words_as_any_other_text_is():
    for name in (f"A{chr(code)}b1" for code in range(128)):
        assert (*tokens(name), "e") == tokens(f"{name} é")


@pytest.mark.parametrize(
    ("value", "number"),
    [(0, 0), (-3, -3), (999_999, 999_999), (-999_999, -999_999), (10**6, None), (True, None), (None, None)],
)
def test_a_number_is_read_as_its_text_is(value, number):
    assert whole(value) == whole(str(value)) == number


def test_a_dr_of_0_still_takes_a_correction():
    (torso,) = sheet(hitlocations=[place(dr=0)]).armor
    assert torso.layers == ()
    assert sheet([correct(torso, "dr", "3")], hitlocations=[place(dr=0)]).armor[0].dr == 3


def test_a_dr_of_0_under_armor_is_still_doubted():
    found = sheet(hitlocations=[place(dr=0)], carried=[thing("Mail Shirt", 16)])
    assert (layers(found), found.armor[0].guessed) == ([], ("dr",))
