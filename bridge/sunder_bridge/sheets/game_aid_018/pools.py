"""FP and resource trackers, which damage can be taken from in place of HP."""

from collections.abc import Iterator, Mapping
from typing import Any

from sunder_bridge.protocol.writes import Delta
from sunder_bridge.sheets.format import Tracker
from sunder_bridge.sheets.game_aid_018.lists import in_order
from sunder_bridge.sheets.parse.figures import whole
from sunder_bridge.sheets.parse.text import text

_FP = "system.FP.value"
_FULL_FP = "system.FP.max"
_TRACKERS = "system.additionalresources.tracker"
POOL_PATHS = (_FP, _FULL_FP, _TRACKERS)
_MOST_TRACKERS = 50


def read_pools(live: Mapping[str, Any]) -> tuple[Tracker, ...]:
    """Lists FP, then each tracker that Game Aid's dialog offers."""
    return tuple(tracker for tracker, _ in _by_id(live).values())


def change_pool(live: Mapping[str, Any], pool_id: str, lost: int) -> Delta | None:
    """Makes the write that takes this much from a pool, or None if there is no such pool."""
    if not (found := _by_id(live).get(pool_id)):
        return None
    tracker, path = found
    cap = whole(live.get(_FULL_FP)) if path == _FP else None
    return Delta(path=path, by=lost if tracker.counts_up else -lost, cap=cap)


def _by_id(live: Mapping[str, Any]) -> dict[str, tuple[Tracker, str]]:
    # Of two with one alias, Game Aid writes to the later.
    pools = {tracker.id: (tracker, path) for tracker, path in _trackers(live) if tracker.id != "fp"}
    fp = whole(live.get(_FP))
    return pools if fp is None else {"fp": (Tracker("fp", "FP", fp), _FP), **pools}


def _trackers(live: Mapping[str, Any]) -> Iterator[tuple[Tracker, str]]:
    rows = live.get(_TRACKERS)
    # A write by path would turn a list into an object.
    for key, row in list(in_order(rows if isinstance(rows, Mapping) else None))[:_MOST_TRACKERS]:
        if not (isinstance(row, Mapping) and row.get("isDamageType") and key.isdecimal()):
            continue
        # A figure that was left blank counts as 0, there as here.
        value = 0 if "value" in row and row["value"] in ("", None) else whole(row.get("value"))
        if (alias := text(row.get("alias"))[:100]) and value is not None:
            tracker = Tracker(
                alias, text(row.get("name"))[:100] or alias, value, bool(row.get("isDamageTracker"))
            )
            yield tracker, f"{_TRACKERS}.{key}.value"
