"""The same hits through Game Aid's damage calculator and through the rules, with the house rules off."""

import os
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.browser.calculator.differences import KINDS, Pair, explain
from tests.browser.calculator.hits import Hit, any_hit, by_sunder
from tests.foundry import packages

pytestmark = [
    pytest.mark.skipif(not packages.REAL_GAME_AID, reason="the real Game Aid is not installed"),
    pytest.mark.layout("0.18", reason="The manual counts the differences from the calculator of 0.18"),
    # The calculator is the same under every Foundry.
    pytest.mark.foundry(13),
]

DRIVE = (Path(__file__).parent / "drive.js").read_text("utf-8")
MANUAL = packages.REPOSITORY / "docs" / "injury-rules.md"
COUNTED = 1000
HITS = [any_hit(seed) for seed in range(max(COUNTED, int(os.environ.get("SUNDER_HITS", 0))))]


def test_every_difference_from_the_calculator_is_of_a_kind_that_the_manual_explains(new_table):
    table = new_table()
    victim = table.add_actor("knight")
    answers = table.gm.js(DRIVE, {"actorId": victim.id, "hits": [hit._asdict() for hit in HITS]})
    pairs = [Pair.of(hit, answer, by_sunder(hit)) for hit, answer in zip(HITS, answers, strict=True)]
    explained = [explain(pair) for pair in pairs]

    assert [(left, pair) for pair, (_, left) in zip(pairs, explained, strict=True) if left] == []

    manual = MANUAL.read_text("utf-8")
    counts = Counter(name for names, _ in explained[:COUNTED] for name in names)
    listed = {
        name: int(count) for name, count in re.findall(r"^\| ([^|]+) \| (\d+) \|", manual, re.MULTILINE)
    }
    assert listed == {kind.name: counts[kind.name] for kind in KINDS}
    assert f"all six on {sum(not pair.differing for pair in pairs[:COUNTED])} hits" in manual


def test_the_hits_use_every_control_and_most_use_several():
    used = [
        [name for name, alone in Hit._field_defaults.items() if getattr(hit, name) != alone]
        for hit in HITS[:COUNTED]
    ]
    counts = Counter(name for names in used for name in names)
    assert min(counts[name] for name in Hit._field_defaults) >= 20
    assert sum(len(names) >= 3 for names in used) > COUNTED / 2
