"""FP and resource trackers, which damage can be taken from in place of HP."""

from collections.abc import Iterator, Mapping
from typing import Any

from sunder_bridge.protocol.writes import Delta
from sunder_bridge.sheets.format import Tracker
from sunder_bridge.sheets.game_aid.lists import in_order
from sunder_bridge.sheets.game_aid.trackers import MOST_TRACKERS, TRACKERS, tracker_named
from sunder_bridge.sheets.parse.figures import whole

FP = "system.FP.value"
_FULL_FP = "system.FP.max"
POOL_PATHS = (FP, _FULL_FP, TRACKERS)


def read_pools(live: Mapping[str, Any]) -> tuple[Tracker, ...]:
    """Lists FP, then each tracker that Game Aid's dialog offers."""
    return tuple(tracker for tracker, _ in _by_id(live).values())


def change_pool(live: Mapping[str, Any], pool_id: str, lost: int) -> Delta | None:
    """Makes the write that takes this much from a pool, or None if there is no such pool."""
    if not (found := _by_id(live).get(pool_id)):
        return None
    tracker, path = found
    cap = whole(live.get(_FULL_FP)) if path == FP else None
    return Delta(path=path, by=lost if tracker.counts_up else -lost, cap=cap)


def _by_id(live: Mapping[str, Any]) -> dict[str, tuple[Tracker, str]]:
    # Of two with one alias, Game Aid writes to the later.
    pools = {tracker.id: (tracker, path) for tracker, path in _trackers(live)}
    fp = whole(live.get(FP))
    return pools if fp is None else {"fp": (Tracker("fp", "FP", fp), FP), **pools}


def _trackers(live: Mapping[str, Any]) -> Iterator[tuple[Tracker, str]]:
    rows = live.get(TRACKERS)
    # A write by path would turn a list into an object.
    for key, row in list(in_order(rows if isinstance(rows, Mapping) else None))[:MOST_TRACKERS]:
        if not (isinstance(row, Mapping) and key.isdecimal()):
            continue
        # A figure that was left blank counts as 0, there as here.
        value = 0 if "value" in row and row["value"] in ("", None) else whole(row.get("value"))
        if tracker := tracker_named(row, value, counts_up=bool(row.get("isDamageTracker"))):
            yield tracker, f"{TRACKERS}.{key}.value"
