import pytest

from sunder_bridge.protocol.writes import Delta
from sunder_bridge.sheets import DEFAULT_FORMAT, Tracker

TRACKERS = "system.additionalresources.tracker"
LIVE = {
    "system.FP.value": 7,
    "system.FP.max": 12,
    TRACKERS: {
        "0000": {"name": "Arrows", "alias": "ar", "value": 20},
        "0001": {
            "name": "Control",
            "alias": "ctrl",
            "value": "3",
            "isDamageType": True,
            "isDamageTracker": True,
        },
        "0002": {"name": "No alias", "alias": "", "value": 1, "isDamageType": True},
        "0003": {"name": "Sanity", "alias": "san", "value": -2, "isDamageType": True},
    },
}


def test_the_pools_are_fp_and_the_trackers_that_game_aids_dialog_offers():
    assert set(LIVE) <= set(DEFAULT_FORMAT.live_paths)
    assert DEFAULT_FORMAT.pools(LIVE) == (
        Tracker("fp", "FP", 7),
        Tracker("ctrl", "Control", 3, True),
        Tracker("san", "Sanity", -2),
    )


@pytest.mark.parametrize(
    ("pool", "lost", "write"),
    [
        ("fp", 3, Delta(path="system.FP.value", by=-3, cap=12)),
        ("fp", -9, Delta(path="system.FP.value", by=9, cap=12)),
        ("ctrl", 4, Delta(path=f"{TRACKERS}.0001.value", by=4)),
        ("san", 4, Delta(path=f"{TRACKERS}.0003.value", by=-4)),
        ("ar", 4, None),
        ("gone", 4, None),
    ],
)
def test_a_loss_is_taken_from_a_pool_or_added_to_a_damage_tracker(pool, lost, write):
    assert DEFAULT_FORMAT.pool_change(LIVE, pool, lost) == write


@pytest.mark.parametrize(
    "odd", [None, "x", [], {"0000": None}, {"0000": {"alias": "a", "isDamageType": True}}]
)
def test_what_is_no_pool_is_passed_over(odd):
    assert DEFAULT_FORMAT.pools(dict.fromkeys(LIVE, odd)) == ()
