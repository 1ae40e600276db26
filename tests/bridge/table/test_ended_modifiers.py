"""A sheet that is not read loses only those of its modifiers whose cause has ended."""

import re

import pytest

from sunder_bridge.rulings.modifiers import FROM_GEAR, has_ended
from sunder_bridge.state.declarations import AIMS, PARRIES
from sunder_bridge.state.stance import AT_EASE, Stance, TimedPenalty
from sunder_bridge.text.sources import ENGLISH, sources_of

ONLY_SAID_ON_CARDS = {"other_attack"}
MODIFIERS = sorted(
    set(re.findall(r"^modifier-(\w+) =", "\n".join(sources_of(ENGLISH)), re.MULTILINE)) - ONLY_SAID_ON_CARDS
)
BEATS = tuple(
    TimedPenalty(kind="beat", ruling=1, value=2, item=item, waits_for="foe") for item in (None, "sword")
)
STANCES = [
    *(Stance(aim=aim) for aim in AIMS.values()),
    *(Stance(guard=guard) for guard in PARRIES.values()),
    Stance(grip="defensive", penalties=BEATS),
    Stance(two_handed=True),
]


@pytest.mark.parametrize("modifier", MODIFIERS)
def test_each_modifier_has_a_cause_that_keeps_it(game, modifier):
    game.swing()
    (attack,) = game.link.table.memory.rulings.values()
    assert any(not has_ended(modifier, stance, attack) for stance in STANCES), "Enter it in has_ended"
    assert has_ended(modifier, AT_EASE, None) == (modifier not in FROM_GEAR)
