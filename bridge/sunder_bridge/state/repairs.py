"""What repairs cost, and the card on which the party's are totaled."""

from dataclasses import dataclass

from sunder_bridge.text.message import Text

PAID_SMITH = "smith"
"""Stands for a token where a paid smith is the worker."""


@dataclass(frozen=True, kw_only=True)
class Cost:
    """What one job on one item took. Money is in cents."""

    token: str
    owner: str
    item: str
    name: Text
    price: int | None
    """The item's, if it had one at the time."""
    worker: str = ""
    worker_name: Text = ""
    minutes: int = 0
    fee: int = 0
    parts_percent: int = 0
    parts_from: int = 0
    """The ruling that bought the parts. Every attempt that uses them names it, and they are counted once."""
    parts_left: bool = False
    """The major repair is not finished, so the next attempt uses the same parts."""
    replaced: bool = False


@dataclass(frozen=True, kw_only=True)
class RepairCard:
    """One stop for repairs: its card, who is there, and the jobs so far."""

    card: str
    tokens: tuple[str, ...]
    since: int
    """The number of the first ruling that can be one of its jobs."""
    jobs: tuple[int, ...] = ()
    modifier: int = 0
    """To the characters' rolls, as for tools."""
    combat: str | None = None
    """The combat that was under way when it was opened. Any other one closes it."""
    closed: bool = False
