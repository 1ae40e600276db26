"""Hit, critical and defended, as the table asks about them before an exchange is complete."""

import pytest

from sunder_rules import PRESETS, Rules, defense_succeeds, denies_defense, judge, judge_attack, resolve
from tests.rules.strategies import any_case

STANDARD, MARGINS = PRESETS["standard"], PRESETS["margins"]
HIT, CRITICAL_HIT, CRITICAL_MISS = (judge_attack(14, total) for total in (10, 4, 18))


def test_a_forced_verdict_is_never_critical():
    assert [judge(roll, 12) for roll in (4, "pass", "fail")] == [
        (True, 8, True),
        (True, 0, False),
        (False, -1, False),
    ]


@pytest.mark.parametrize(
    ("skill", "roll", "hits"),
    [
        (12, 12, True),
        (12, 13, False),
        (12, "pass", True),
        (20, "fail", False),
        (None, 18, True),
        (3, 4, True),
        (2, 3, False),
        (2, "pass", False),
    ],
)
def test_an_attack_hits_by_its_roll_unless_it_is_sure_or_hopeless(skill, roll, hits):
    assert judge_attack(skill, roll).passed is hits


def test_only_a_critical_hit_denies_the_defense():
    denied = [denies_defense(attack, "strike", STANDARD) for attack in (HIT, CRITICAL_HIT, CRITICAL_MISS)]
    assert denied == [False, True, False]


def test_under_margins_only_a_critical_beat_denies_it():
    assert [denies_defense(CRITICAL_HIT, kind, MARGINS) for kind in ("strike", "beat")] == [False, True]


def test_an_unknown_defense_is_denied_only_if_every_kind_would_be():
    mixed = Rules(shields="margins")
    denied = [denies_defense(CRITICAL_HIT, "strike", mixed, kind) for kind in (None, "block", "parry")]
    assert denied == [False, False, True]


@pytest.mark.parametrize(
    ("attack", "rules", "roll", "succeeds"),
    [
        (HIT, STANDARD, 11, True),
        (HIT, STANDARD, 12, False),
        (HIT, STANDARD, "pass", True),
        (CRITICAL_HIT, STANDARD, "pass", False),
        (CRITICAL_HIT, MARGINS, 11, True),
    ],
)
def test_a_defense_succeeds_if_it_is_allowed_and_passes(attack, rules, roll, succeeds):
    assert defense_succeeds(attack, "strike", rules, "parry", score=11, roll=roll) is succeeds


def test_the_verdicts_agree_with_the_finished_exchange():
    for exchange, rules, dice in map(any_case, range(1000)):
        outcome = resolve(exchange, rules, dice)
        totals = {roll.name: roll.total for roll in outcome.rolls}
        attack = judge_attack(exchange.attack.skill, totals.get("attack", 10))
        assert attack.passed == (outcome.result != "missed")
        if "defense" in totals:
            kind, score = exchange.defense[:2]
            succeeds = defense_succeeds(
                attack, exchange.attack.kind, rules, kind, score=score, roll=totals["defense"]
            )
            assert succeeds == any(step.key == "defense.succeeds" for step in outcome.steps)
