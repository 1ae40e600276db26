"""HP and FP, which 1.0 stores as the damage taken, and the resource trackers."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from sunder_bridge.protocol.writes import Delta
from sunder_bridge.sheets.format import Tracker
from sunder_bridge.sheets.game_aid.trackers import MOST_TRACKERS, TRACKERS, tracker_named
from sunder_bridge.sheets.game_aid_1.items import by_id
from sunder_bridge.sheets.parse.figures import whole

HP_DAMAGE, FP_DAMAGE = "system.HP.damage", "system.FP.damage"
_FULL_HP, _FULL_FP = "system.HP.max", "system.FP.max"
POOL_PATHS = (HP_DAMAGE, _FULL_HP, FP_DAMAGE, _FULL_FP, TRACKERS)
_ID = re.compile(r"\w{1,64}", re.ASCII)


def hp_left(live: Mapping[str, Any], full: int) -> int:
    """Gives the HP that a fighter has left. `full` serves where the sheet does not say."""
    return (whole(live.get(_FULL_HP)) or full) - (whole(live.get(HP_DAMAGE)) or 0)


def read_pools(live: Mapping[str, Any]) -> tuple[Tracker, ...]:
    """Lists FP, then each tracker that Game Aid's dialog offers."""
    full, damage = whole(live.get(_FULL_FP)), whole(live.get(FP_DAMAGE))
    fp = () if full is None or damage is None else (Tracker("fp", "FP", full - damage),)
    return (*fp, *{tracker.id: tracker for tracker, _ in _trackers(live)}.values())


def change_pool(live: Mapping[str, Any], pool_id: str, lost: int) -> Delta | None:
    """Makes the write that takes this much from a pool, or None if there is no such pool."""
    if pool_id == "fp":
        return None if whole(live.get(FP_DAMAGE)) is None else Delta(path=FP_DAMAGE, by=lost, floor=0)
    # Of two with one alias, Game Aid takes the later.
    for tracker, key in reversed([*_trackers(live)]):
        if tracker.id == pool_id:
            by = lost if tracker.counts_up else -lost
            return Delta(path=f"{TRACKERS}.{key}.currentValue", by=by, start=tracker.value)
    return None


def _trackers(live: Mapping[str, Any]) -> Iterator[tuple[Tracker, str]]:
    stored = live.get(TRACKERS)
    for key, row in islice(by_id(stored if isinstance(stored, Mapping) else None), MOST_TRACKERS):
        counts_up = bool(row.get("isAccumulator"))
        # One that has never been used stores null, and stands empty or full.
        figures = (
            row.get("value"),
            row.get("currentValue"),
            0 if counts_up else row.get("initialValue") or 0,
        )
        value = next((figure for figure in map(whole, figures) if figure is not None), None)
        tracker = tracker_named(row, value, counts_up=counts_up)
        if tracker and _ID.fullmatch(key):
            yield tracker, key
