"""What an exchange sends to every browser, weighed as the benchmark weighs it."""

import pytest

from scripts.benchmarks import campaign
from scripts.benchmarks.traffic import Recording, bytes_by_kind
from tests.foundry.packages import REAL_GAME_AID

MOST_BYTES = 15_000


@pytest.mark.skipif(
    bool(REAL_GAME_AID), reason="The real Game Aid adds writes of its own, and larger effects"
)
@pytest.mark.foundry(14)
@pytest.mark.layout("0.18", reason="The benchmark's world is of 0.18")
def test_a_wound_by_apply_with_a_knockdown_roll_sends_at_most_15_kb(table, monkeypatch):
    # Seven rulings on each character are more than he keeps ids of. A longer history adds only digits.
    for name, fewer in {"PLAYERS_CHARACTERS": 2, "ORCS": 3, "RULINGS": 35, "DODGES": 2}.items():
        monkeypatch.setattr(campaign, name, fewer)
    world, recording = campaign.Campaign(table), Recording(table)
    world.age()
    # The world's first wound stores the forms of its card.
    world.play(campaign.WOUND, lambda action: action())
    world.play(campaign.WOUND, lambda action: recording.by_the_clock(action, 0))

    sizes = bytes_by_kind([call for step in recording.steps for _, call in step])
    assert sizes["card, update"] > 0
    assert sizes.total() <= MOST_BYTES, sizes.most_common()
