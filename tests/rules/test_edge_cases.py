"""Scenarios on the edges of the rules.

The expected results are model-labelled: worked out from the articles and rulings, not taken from the engine.
`expect` is a subset of the output, and null stands for a roll that is not made.
"""

import json
from pathlib import Path
from random import Random

import pytest

from sunder_bridge.scenario.output import outcome_json
from sunder_bridge.scenario.reading import read_scenario
from sunder_rules import FixedDice, RandomDice, resolve

LINES = Path(__file__).with_name("edge_cases.jsonl").read_text(encoding="utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def subset(actual, expected):
    if not isinstance(expected, dict) or actual is None:
        return actual
    return {key: subset(actual.get(key), value) for key, value in expected.items()}


@pytest.mark.parametrize("case", CASES, ids=[case["id"] for case in CASES])
def test_each_edge_case_gives_its_expected_result_whatever_the_other_dice_show(case):
    exchange, rules, dice, _ = read_scenario(case)
    for seed in range(5):
        outcome = resolve(exchange, rules, FixedDice(dice, RandomDice(Random(seed).random)))
        assert subset(outcome_json(outcome, exchange), case["expect"]) == case["expect"]
