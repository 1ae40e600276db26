"""The choice of a model and of a rule for criticals."""

import ast
from pathlib import Path
from unittest import mock

import pytest

import sunder_bridge
import sunder_rules
from sunder_rules import SWITCHES, Rules, policies
from sunder_rules.book.criticals import BookCriticals
from sunder_rules.house.margins import MarginCriticals
from tests.rules.builders import BROADSWORD, fighter, parry, rolled, rule, swing

BRIDGE = Path(sunder_bridge.__file__).parent
FOLDERS = [Path(sunder_rules.__file__).parent, BRIDGE]


def reads_a_model_switch(path):
    return any(
        isinstance(node, ast.Attribute)
        and node.attr in ("parry", "shields")
        and "rules" in ast.unparse(node.value).lower()
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    )


def test_only_one_file_reads_the_parry_and_shields_switches():
    readers = [path for folder in FOLDERS for path in folder.rglob("*.py") if reads_a_model_switch(path)]
    assert readers == [Path(policies.__file__)]


@pytest.mark.parametrize(
    ("switch", "choose"), [("parry", policies.parry_model), ("shields", policies.shield_model)]
)
def test_each_value_of_a_switch_has_a_model_of_its_own(switch, choose):
    values = SWITCHES[switch].values
    assert len({choose(Rules(**{switch: value})) for value in values}) == len(values)


def test_a_block_takes_its_criticals_from_the_shields_and_all_else_from_the_parry():
    chosen = [
        type(policies.criticals_for(Rules(shields="margins"), kind)) for kind in ("block", "parry", "dodge")
    ]
    assert chosen == [MarginCriticals, BookCriticals, BookCriticals]


def test_another_rule_for_criticals_plugs_in_without_touching_the_sequence():
    class Stunning(BookCriticals):
        hit_denies_defense = False

        def on_attack(self, resolver, attack):
            resolver.put("defender", stunned=True)

    with mock.patch.object(policies, "_BOOK_CRITICALS", Stunning()):
        outcome = rule(fighter(BROADSWORD), fighter(BROADSWORD), swing(), parry(), attack=3)
    assert (outcome.defender.stunned, outcome.reminders) == (True, ())
    assert rolled(outcome) == ["attack", "defense"]
