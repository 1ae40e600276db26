"""Exact odds in words."""

from fractions import Fraction

LABELS = {
    "missed": "Missed",
    "defended": "Defended",
    "hit": "Hit",
    "clean": "Defended cleanly",
    "damaged": "Gear damaged",
    "unready": "Gear unready",
    "dropped": "Gear dropped",
    "broken": "Gear broken",
    "destroyed": "Gear destroyed",
    "knocked_back": "Knocked back",
    "injured": "Injured",
    "attacker_harmed": "Attacker's weapon harmed",
}
"""A title for each chance of the summary."""


def percent(chance: Fraction) -> str:
    """To a tenth, but never showing what is merely rare as impossible, or what is likely as certain."""
    tenths = round(chance * 1000)
    if chance in (0, 1):
        return "100%" if chance else "-"
    return "<0.1%" if tenths == 0 else ">99.9%" if tenths == 1000 else f"{tenths // 10}.{tenths % 10}%"
