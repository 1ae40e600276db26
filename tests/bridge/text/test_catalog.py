"""The catalog says what messages mean, and the code and the English files name the same sentences."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax.ast import Junk, MessageReference

from sunder_bridge.sheets import CORRECTABLE
from sunder_bridge.text.catalog import Catalog, CatalogWarning, catalog_for, english
from sunder_bridge.text.message import Message, listing, term
from sunder_rules import DAMAGE_TYPES, SWITCHES, Location, Piece, Reminder, Remnant
from sunder_rules.odds import Summary
from tests.catalogs import ENTRIES, SENTENCES, figures_of, keys_under, nodes

CODE = [
    node
    for folder in ("bridge", "scripts")
    for path in (Path(__file__).parents[3] / folder).rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]


def calls(*names):
    for node in CODE:
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names and node.args:
            yield node


def test_the_english_files_have_no_fault_and_no_key_twice():
    assert [entry.content for entry in ENTRIES if isinstance(entry, Junk)] == []
    assert len(SENTENCES) == sum(hasattr(entry, "id") for entry in ENTRIES)


def test_every_message_in_the_code_has_a_sentence_and_gives_it_its_figures():
    plain = [call for call in calls("Message", "Refused") if isinstance(call.args[0], ast.Constant)]
    assert len(plain) > 200
    for call in plain:
        key, given = call.args[0].value, {keyword.arg for keyword in call.keywords}
        assert key in SENTENCES
        assert None in given or figures_of(key) <= given, key


def test_every_sentence_is_named_by_the_code_or_by_another_sentence():
    named = {node.value for node in CODE if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    named |= {
        node.id.name for entry in ENTRIES for node in nodes(entry) if isinstance(node, MessageReference)
    }
    kinds = [
        node for call in calls("term") for node in ast.walk(call.args[0]) if isinstance(node, ast.Constant)
    ]
    patterns = [f"{kind.value}-.+" for kind in kinds] + ["defending-.+", "body_side-.+", ".+_vague"]
    for node in CODE:
        if isinstance(node, ast.JoinedStr) and re.match(
            r"[a-z]+-", str(getattr(node.values[0], "value", ""))
        ):
            parts = (
                re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values
            )
            patterns.append("".join(parts))
    computed = re.compile("|".join(patterns))
    assert [key for key in SENTENCES if key not in named and not computed.fullmatch(key)] == []


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("type", DAMAGE_TYPES),
        ("location", (*get_args(Location), "shield arm")),
        ("location_menu", get_args(Location)),
        ("remnant", get_args(Remnant)),
        ("piece", get_args(Piece)),
        ("reminder", get_args(Reminder)),
        ("hint", SWITCHES),
        (
            "option",
            [f"{name}-{one}" for name in SWITCHES for one in SWITCHES[name].values if isinstance(one, str)],
        ),
    ],
)
def test_the_rules_values_and_their_terms_are_the_same(kind, values):
    assert {term(kind, value).key for value in values} == {f"{kind}-{key}" for key in keys_under(f"{kind}-")}


def test_every_switch_chance_figure_and_choice_has_a_name():
    terms = [term("switch", name) for name in SWITCHES] + [term("odds", name) for name in Summary._fields]
    for fields in CORRECTABLE.values():
        for field, takes in fields.items():
            kind = "location" if field == "location" else "value"
            terms += [term("figure", field), *(term(kind, choice) for choice in takes.choices)]
    assert [one.key for one in terms if one.key not in SENTENCES] == []


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (Message("control-move", yards=1), "Move 1 yard"),
        (Message("control-move", yards=2), "Move 2 yards"),
        (Message("undo-done", number=12345), "Undid #12345."),
        (Message("note-rolled", dice=("a", term("die", "fling"))), "Sunder rolled a; distance flung."),
        (listing(["{ $name }", "<b>"]), "{ $name }, <b>"),
        (Message("fact-prone", name="x" * 9000), "x" * 9000 + " falls prone."),
    ],
    ids=["one", "several", "a number", "a list", "markup", "a long name"],
)
def test_a_message_is_put_into_words(message, words):
    assert english().say(message) == words


def test_a_language_has_its_own_plurals_and_english_fills_its_gaps():
    source = """
control-move = { $yards ->
    [one] ярд
    [few] ярда
   *[many] ярдов
}
undo-done = { $wrong }
"""
    russian = Catalog("ru", [source], english())
    assert [russian.say(Message("control-move", yards=yards)) for yards in (21, 3, 5)] == [
        "ярд",
        "ярда",
        "ярдов",
    ]
    assert russian.say(Message("control-undo")) == "Undo"
    assert russian.say(Message("undo-done", number=3)) == "Undid #3."


@pytest.mark.parametrize("language", [None, "tlh", "../en", ""])
def test_a_language_with_no_catalog_gets_english(language):
    assert catalog_for(language) is english()


def test_a_sentence_that_is_gone_shows_its_key_and_warns():
    with pytest.warns(CatalogWarning, match="no such sentence"):
        assert english().say(Message("fact-gone")) == "fact-gone"
