"""What a resource tracker is to Sunder, wherever its figure is stored."""

from collections.abc import Mapping
from typing import Any

from sunder_bridge.sheets.format import Tracker
from sunder_bridge.sheets.parse.text import text

TRACKERS = "system.additionalresources.tracker"
MOST_TRACKERS = 50


def tracker_named(row: Mapping[str, Any], value: int | None, *, counts_up: bool) -> Tracker | None:
    """Names a tracker, if Game Aid's dialog offers it and its figure can be read."""
    alias = text(row.get("alias"))[:100]
    if not row.get("isDamageType") or alias in ("", "fp") or value is None:
        return None
    return Tracker(alias, text(row.get("name"))[:100] or alias, value, counts_up)
