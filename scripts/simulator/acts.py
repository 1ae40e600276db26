"""What people do, in terms that a browser can repeat and a reader can follow."""

from dataclasses import dataclass, field
from typing import Literal

from scripts.simulator.marks import Marks


@dataclass
class Act:
    """One thing done at the table. Users are given by id, tokens by UUID, and rolls by their message."""

    kind: Literal["roll", "press", "drop", "command", "delete", "tracker", "maneuver", "tend", "link"]
    told: str
    """The act in words, with what was meant by it."""
    user: str = "gm"
    token: str | None = None
    targets: tuple[str, ...] = ()
    text: str = ""
    """A roll's On-the-Fly text, a command, a maneuver, or what was done to the tracker or the link."""
    on: str | None = None
    """The message that was dropped or deleted, or that holds the button or the damage link."""
    label: str | None = None
    """The button's."""
    rerolled: bool = False
    """It is one of the rolls that a click on Luck makes."""
    messages: list[str] = field(default_factory=list)
    """The rolls that it made."""
    faces: list[int] = field(default_factory=list)
    modifiers: dict[str, int] = field(default_factory=dict)
    results: list[str] = field(default_factory=list)
    """What Sunder asked and wrote."""
    sheets: dict[str, Marks] = field(default_factory=dict)
    """The sheets afterward."""
