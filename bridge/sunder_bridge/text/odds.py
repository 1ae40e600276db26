"""Exact odds in words."""

from fractions import Fraction

from sunder_bridge.text.message import Message, term


def chance_title(name: str) -> Message:
    """Gives the title of one chance of the odds' summary."""
    return term("odds", name)


def percent(chance: Fraction) -> str:
    """Writes a chance to a tenth, never showing the rare as impossible, or the likely as certain."""
    tenths = round(chance * 1000)
    if chance in (0, 1):
        return "100%" if chance else "-"
    return "<0.1%" if tenths == 0 else ">99.9%" if tenths == 1000 else f"{tenths // 10}.{tenths % 10}%"
