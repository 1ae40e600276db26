"""Rules that are no attack."""

from typing import get_type_hints

from sunder_rules import CONDITIONS, ROLLS, FixedDice, Repair, Rules, SideOutcome, repair, resolve_alone
from sunder_rules.book.knockback import stay_standing
from tests.rules.builders import BROADSWORD, fighter


def shoved_three_yards(**dice):
    return resolve_alone(
        lambda resolver: stay_standing(resolver, 3), fighter(dx=12), Rules(), FixedDice(dice)
    )


def test_a_rule_runs_on_one_fighter_as_the_defender():
    assert shoved_three_yards(stand=10).defender == SideOutcome()
    fallen = shoved_three_yards(stand=11)
    assert (fallen.result, fallen.attacker, fallen.defender) == (None, SideOutcome(), SideOutcome(prone=True))
    assert [step.key for step in fallen.steps] == ["stand.falls"]


def test_it_waits_for_its_roll():
    outcome = shoved_three_yards()
    (request,) = outcome.waiting
    assert (request.spec, request.side, request.target) == (ROLLS["stand"], "defender", 10)
    assert (outcome.defender, outcome.steps) == (SideOutcome(), ())


def test_a_repair_has_a_plain_outcome_that_can_wait():
    job = Repair(fighter(BROADSWORD._replace(lost=5)), "weapon", 12)
    assert [request.name for request in repair(job, Rules(), FixedDice({})).outcome.waiting] == ["repair"]
    assert repair(job, Rules(), FixedDice({"repair": 10})).outcome.defender.weapon.hp == 9


def test_each_condition_is_a_flag_of_a_side_that_starts_off():
    kinds = get_type_hints(SideOutcome)
    assert {(kinds[name], getattr(SideOutcome(), name)) for name in CONDITIONS} == {(bool, False)}
