"""Whatever is rolled, typed and clicked, in whatever order, the table answers, and undo leaves no trace."""

import os

import pytest

from tests.bridge.table.evening import Evening, UntidyEvening
from tests.bridge.table.invariants import Invariants

SEEDS = range(int(os.environ.get("SUNDER_EVENINGS", "12")))


@pytest.mark.parametrize("seed", SEEDS)
def test_undoing_a_whole_random_evening_restores_every_sheet(seed):
    evening = Evening(seed, Invariants())
    game, before = evening.game, evening.state()
    acts = [evening.exchange, evening.click, evening.order, evening.turn, evening.setting]
    changed = False
    for done, act in enumerate(evening.chance.choices(acts, [5, 4, 2, 1, 1], k=400)):
        act()
        changed = changed or evening.state() != before
        if changed and done >= 40:
            break
    assert changed
    game.configure(preview=False)
    while "nothing to undo" not in game.say("undo all"):
        assert "Undid" in game.told()
    assert evening.state() == before
    assert not game.world.markers


@pytest.mark.parametrize("seed", SEEDS)
def test_every_event_of_an_untidy_evening_leaves_the_table_in_order(seed):
    invariants = Invariants()
    UntidyEvening(seed, invariants).play()
    assert any(before is not after for before, after in invariants.transitions)
