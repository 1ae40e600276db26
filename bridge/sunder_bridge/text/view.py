"""A card as plain text and controls, before it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Tone = Literal["info", "worn", "bad", "gone"]


class Control(NamedTuple):
    """A button; with `choices`, a select; with `typed`, a text box that `label` explains."""

    label: str
    command: str | None = None
    token: str | None = None
    """The command acts on this token, and the token's owners see the control too."""
    primary: bool = False
    choices: tuple[tuple[str, str], ...] = ()
    """Values and their labels, all in our own words."""
    value: str = ""
    typed: bool = False
    otf: str | None = None
    exchange: int | None = None


class Fact(NamedTuple):
    text: str
    tone: Tone = "info"
    controls: Sequence[Control] = ()
    guess: bool = False


class Line(NamedTuple):
    """One line of the working."""

    text: str
    source: str = ""


@dataclass
class Card:
    result: str
    kind: Literal["exchange", "reply", "offer", "problem"] = "reply"
    state: Literal["undone", "provisional"] | None = None
    number: int | None = None
    pairing: str = ""
    tags: list[str] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    table: list[list[str]] = field(default_factory=list)
    """Rows of cells, the headings first."""
    notes: list[str] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    working: list[Line] = field(default_factory=list)
    overrides: list[Control] = field(default_factory=list)
    """Controls that are folded away with the working."""


def quoted(text: str) -> str:
    """As one word of a command."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
