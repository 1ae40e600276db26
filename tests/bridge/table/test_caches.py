"""What is kept of users' text is bounded by bytes, and is still kept."""

import gc
import tracemalloc

import pytest

from sunder_bridge import fighters
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.sheets import DEFAULT_FORMAT
from sunder_bridge.sheets.places import names_a_place
from sunder_bridge.state.caching import cached_within
from sunder_bridge.state.settings import words_of
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import listing
from sunder_rules import Damage
from tests.bridge.table.game import Game

MIB = 2**20


def mib_kept(act, times):
    """What is still held after that many acts, leaving out what the first one loads."""
    act(times)
    tracemalloc.start()
    try:
        for number in range(times):
            act(number)
        gc.collect()
        return tracemalloc.get_traced_memory()[0] / MIB
    finally:
        tracemalloc.stop()


def sheet_of(game, token):
    event = game.link.with_sheets(game.players.command("gear", token))
    return game.link.table.begin(event, 1).fighter(token.uuid).sheet


@pytest.fixture
def game():
    game = Game()
    game.rebuild()
    return game


def test_many_large_sheets_leave_no_more_than_the_cache_may_hold(game):
    def read(number):
        # One character beyond the basic plane makes Python spend four bytes on each.
        skills = {f"🗡{number}-{row}".ljust(1900, "x"): 12 for row in range(100)}
        game.ogre.actor.data = DEFAULT_FORMAT.export(fighters.describe("ogre") | {"skills": skills})
        game.ogre.actor.sheet = None
        assert len(sheet_of(game, game.ogre).skills) == 100

    assert 8 < mib_kept(read, 30) < 15


def test_a_sheet_is_read_anew_only_when_it_or_what_it_is_read_with_changes(game):
    first = sheet_of(game, game.knight)
    assert sheet_of(game, game.knight) is first
    game.say("set broadsword weight 5", game.knight)
    corrected = sheet_of(game, game.knight)
    assert corrected != first
    game.say("word broadsword axe")
    assert sheet_of(game, game.knight) != corrected


def test_the_least_recently_used_results_make_room_and_one_too_large_is_only_returned():
    made = []

    @cached_within(25_000, lambda size: str(size).encode())
    def blob(size):
        made.append(size)
        return ([bytes(size)],)

    for size in (10_000, 10_001, 10_000, 10_002, 30_000, 30_000, 10_000, 10_001):
        assert len(blob(size)[0][0]) == size
    assert made == [10_000, 10_001, 10_002, 30_000, 30_000, 10_001]


def _vocabulary(number):
    words_of(Settings(words=[{"word": f"w{number}-{at}", "meaning": "sword"} for at in range(1000)]))


@pytest.mark.parametrize(
    ("act", "times", "most_mib"),
    [
        pytest.param(_vocabulary, 30, 5, id="vocabularies"),
        pytest.param(lambda at: english().say(listing([str(at) * 500] * 100)), 200, 3, id="sentences"),
        pytest.param(lambda at: Damage.parse("1d cut".ljust(2000 + at)), 500, 0.1, id="damage"),
        pytest.param(lambda at: names_a_place(str(at).ljust(2000, "x")), 200, 0.1, id="places"),
    ],
)
def test_other_long_text_is_not_hoarded(act, times, most_mib):
    assert mib_kept(act, times) < most_mib
