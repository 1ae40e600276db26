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
