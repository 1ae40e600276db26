"""The declarations of rolls."""

from unittest import mock

import pytest

from sunder_rules import ROLLS, PlayDice, RollSpec, forced_outcomes, resolve
from tests.rules.builders import BROADSWORD, MAUL, fighter, parry, rule, swing
from tests.rules.strategies import any_case

USUAL = ("hit", "defended", "holds", "breaks", "keeps", "drops", "stands", "falls")


def test_the_rolls_against_a_characters_own_scores_and_of_his_own_damage_are_the_players():
    own = {"grip", "resist", "stand", "knockdown", "limb", "clash", "contest", "feint"}
    own |= {"death", "consciousness", "stun", "mental_stun", "other_hand", "limb_strike"}
    own |= {"follow_up", "limb_damage", "own_damage", "repair"}
    assert {name for name, spec in ROLLS.items() if spec.own_roll} == own


def test_only_the_rolls_that_a_wound_calls_for_wait_for_the_injury():
    waiting = {"stand", "knockdown", "other_hand", "death"}
    assert {name for name, spec in ROLLS.items() if spec.after_injury} == waiting


@pytest.mark.parametrize(
    ("outcome", "names", "verdict"),
    [
        ("hit", ["defense"], "fail"),
        ("defended", ["defense"], "pass"),
        ("holds", ["break", "destroy", "heavy"], "pass"),
        ("breaks", ["break", "heavy"], "fail"),
        ("keeps", ["grip", "other_hand"], "pass"),
        ("drops", ["grip", "other_hand"], "fail"),
        ("stands", ["stand", "knockdown", "consciousness"], "pass"),
        ("falls", ["stand", "knockdown", "consciousness"], "fail"),
        ("survives", ["death"], "pass"),
        ("dies", ["death"], "fail"),
        ("recovers", ["stun", "mental_stun"], "pass"),
    ],
)
def test_a_forced_outcome_decides_its_rolls(outcome, names, verdict):
    decided = {name: spec.forced_by[outcome] for name, spec in ROLLS.items() if outcome in spec.forced_by}
    assert decided == dict.fromkeys(names, verdict)


def test_declaring_a_roll_lists_it_and_its_outcomes_after_the_usual_ones():
    with mock.patch.dict(ROLLS):
        before = forced_outcomes()
        spec = RollSpec("vertigo", forced_by={"wobbles": "fail", "falls": "fail"})
        assert ROLLS["vertigo"] is spec
        assert forced_outcomes() == (*before, "wobbles")
    assert before[:8] == USUAL


def test_a_name_cannot_be_declared_twice():
    first = ROLLS["grip"]
    with pytest.raises(ValueError, match="'grip' is declared twice"):
        RollSpec("grip")
    assert ROLLS["grip"] is first


def test_a_full_name_says_which_item_or_side_rolls_where_several_may():
    worn = rule(fighter(MAUL), fighter(BROADSWORD._replace(lost=11)), swing("2d cr"), parry(), defense=12)
    disarm = rule(fighter(BROADSWORD, skill=12), fighter(BROADSWORD, skill=12), swing(kind="disarm"))
    names = {roll.name: roll.spec.name for roll in (*worn.rolls, *disarm.rolls)}
    assert [names[name] for name in ("grip", "defender.weapon.break", "attacker.contest")] == [
        "grip",
        "break",
        "contest",
    ]


def test_every_request_and_roll_carries_the_spec_that_ends_its_name():
    for exchange, rules, dice in map(any_case, range(300)):
        made = resolve(exchange, rules, dice).rolls
        waiting = resolve(exchange, rules, PlayDice(lambda request: None)).waiting
        assert all(roll.spec is ROLLS[roll.name.rpartition(".")[2]] for roll in (*made, *waiting))
