"""A short run of what `scripts/bench pairing` measures."""

from functools import partial
from pathlib import Path

import pytest

from scripts.simulator.__main__ import story
from scripts.simulator.habits import MISTAKES
from scripts.simulator.links import OverSocket
from scripts.simulator.run import fights, play_one, tally
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread


def first_fault(played):
    for fight in played:
        for fault in fight.room.faults:
            return story(fight, fault.act - 20, fault.act + 1)
    return None


def test_untidy_play_leaves_no_wrong_write():
    played = list(fights("ci", 400))

    assert first_fault(played) is None
    sums = tally(played)
    assert sums.right_writes > sums.exchanges / 5
    assert sums.unwritten_wounds < sums.wounds / 10
    assert len(sums.mistakes) > 0.9 * len(MISTAKES)


def test_tidy_play_is_written_in_full_and_hardly_questioned():
    played = list(fights("ci", 200, tidy=True))

    assert first_fault(played) is None
    sums = tally(played)
    assert sums.wounds > 0
    assert sums.unwritten_wounds == 0
    assert sums.questions <= 0.01 * sums.exchanges
    assert not sums.exceptions.total()


def test_a_fight_goes_the_same_way_over_a_socket(tmp_path):
    with listening_in_thread(Config(data_dir=tmp_path, token="a-test-token", seed="ci")) as server:
        remote = play_one("ci", 1, connect=partial(OverSocket, url=server.url, token=server.token))
    local = play_one("ci", 1)

    assert [act.sheets for act in remote.room.story] == [act.sheets for act in local.room.story]
    assert len(remote.room.questions) == len(local.room.questions)


@pytest.mark.parametrize("name", MISTAKES)
def test_each_mistake_is_documented_with_its_rate(name):
    page = (Path(__file__).parents[2] / "docs" / "simulator.md").read_text("utf-8")

    assert f"| `{name}` | {MISTAKES[name] * 100:g}% |" in page
