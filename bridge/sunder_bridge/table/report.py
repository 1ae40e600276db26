"""An exchange as resolved: all that its card is made from."""

from typing import NamedTuple

from sunder_bridge.table.staging import Cast
from sunder_rules import Outcome, Request


class Report(NamedTuple):
    cast: Cast
    outcome: Outcome
    asked: list[Request]
    """The rolls that wait on a button."""
    certain: bool
    """False while a defense may still come, or the target is unknown."""
    movable: bool
    swappable: bool
