"""What repairs cost, and the card on which the party's are totaled."""

from dataclasses import dataclass

from sunder_bridge.text.message import Text
from sunder_rules.house.smith import Smith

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
    modifiers: tuple[tuple[int, int], ...] = ()
    """Each ruling that has set the modifier, with what it set."""
    modifier: int = 0
    """To the characters' rolls, as for tools. It is that of the latest such ruling that stands."""
    smith_skill: int
    smith_fee: int
    """These two are the paid smith's, as the card shows them."""
    finished_by: int | None = None
    """The ruling that closed it, whose undoing opens it again."""
    combat: str | None = None
    """The combat that was under way when it was opened. Any other one closes it."""
    closed: bool = False

    @property
    def smith(self) -> Smith:
        """The smith whom the card offers."""
        return Smith(self.smith_skill, self.smith_fee)
