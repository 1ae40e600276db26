"""What a rule can count on from its resolver, in play and in exact odds."""

from typing import get_type_hints

import pytest

from sunder_rules import SLOTS, Exchange, FixedDice, ItemOutcome, Outcome, Rules, SideOutcome
from sunder_rules.model.outcome import ExchangeFacts, ItemFacts, SideFacts
from sunder_rules.runtime.branching import Branching
from sunder_rules.runtime.play import Play
from sunder_rules.runtime.resolver import EXCHANGE
from tests.rules.builders import BROADSWORD, fighter, swing

SWING = Exchange(fighter(BROADSWORD), fighter(), swing())


def in_play():
    return Play(SWING, Rules(), FixedDice({}))


def in_odds():
    return Branching(SWING, Rules(), None, lambda *fact: ())


@pytest.mark.parametrize(
    ("facts", "outcome", "others"),
    [
        (ItemFacts, ItemOutcome, ()),
        (SideFacts, SideOutcome, SLOTS),
        (ExchangeFacts, Outcome, ("attacker", "defender", "rolls", "steps", "reminders", "waiting")),
    ],
)
def test_the_facts_that_can_be_put_are_the_outcomes_fields(facts, outcome, others):
    fields = {name: kind for name, kind in get_type_hints(outcome).items() if name not in others}
    assert get_type_hints(facts) == fields


@pytest.mark.parametrize("make", [in_play, in_odds])
def test_a_misspelled_or_misplaced_fact_is_an_error(make):
    resolver = make()
    for owner, fact in [("defender", "stuned"), (resolver.striker, "stunned"), (EXCHANGE, "injury")]:
        with pytest.raises(TypeError, match=f"has no field {fact}"):
            resolver.put(owner, **{fact: True})


def push(resolver, *, yards):
    resolver.put("defender", knockback=yards)
    return yards


def push_twice(resolver):
    resolver.consequence(push, yards=1)
    resolver.put("defender", injury=resolver.step(push, yards=2))
    resolver.consequence(push, yards=3)


def test_keywords_reach_a_rule_in_play():
    resolver = in_play()
    push_twice(resolver)
    assert resolver.outcome().defender == SideOutcome(injury=2, knockback=3)


def test_odds_solve_a_rule_again_when_only_its_keywords_differ():
    (branch,) = in_odds().solve(push_twice, (), {}, answers=False)
    assert branch.facts == {"defender.injury": {2: 1}, "defender.knockback": {3: 1}}
