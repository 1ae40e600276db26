"""A card as messages and controls, before it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sunder_bridge.text.message import Text

Tone = Literal["info", "worn", "bad", "gone"]


class Control(NamedTuple):
    """A button; with `choices`, a select; with `typed`, a text box that `label` explains."""

    label: Text
    command: str | None = None
    token: str | None = None
    """The command acts on this token, and the token's owners see the control too."""
    primary: bool = False
    choices: tuple[tuple[str, Text], ...] = ()
    """Values and their labels."""
    value: str = ""
    typed: bool = False
    otf: str | None = None
    exchange: int | None = None
    die: str | None = None
    about: str | None = None
    gm_only: bool = False
    rerolls: int = 0
    ready_at: float | None = None
    """These four are for prompts, as `protocol.prompts.Button` has them."""
    slot: Literal["main", "location", "move", "undo"] | None = None
    """Its fixed place in a card's bar. With no command, it only keeps that place."""
    ticked: bool | None = None
    """It is a tick box, whose command turns it the other way."""
    captioned: bool = False
    """Its label stands beside it, and it shows its `value`; or, as an empty text box, its `hint`."""
    hint: Text = ""


class Fact(NamedTuple):
    """One line on a card's face, with any controls of its own."""

    text: Text
    tone: Tone = "info"
    controls: Sequence[Control] = ()
    guess: bool = False
    owners: str | None = None
    """Only the owners of this token are shown it."""


class Line(NamedTuple):
    """One line of the working."""

    text: Text
    source: Text = ""
    owners: str | None = None


@dataclass
class Card:
    """All that a card says. Its `result` is the headline."""

    result: Text
    kind: Literal["exchange", "reply", "offer", "problem", "repairs"] = "reply"
    state: Literal["undone", "provisional"] | None = None
    number: int | None = None
    pairing: Text = ""
    tags: list[Text] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    table: list[list[Text]] = field(default_factory=list)
    """Rows of cells, the headings first."""
    table_fold: Text = ""
    """With this, the table is folded away under these words."""
    reasons: list[Line] = field(default_factory=list)
    """Why the facts are as they are."""
    sums: list[Text] = field(default_factory=list)
    """The steps of the working that are shown on the face too."""
    guesses: list[Fact] = field(default_factory=list)
    """What Sunder has taken things for, each with the controls that settle it."""
    notes: list[Text] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    criticals: list[Control] = field(default_factory=list)
    """The effects that the GM may read off his own table of criticals."""
    fields: list[Control] = field(default_factory=list)
    """What the GM most often changes about a wound. The rest, `more_fields`, have a fold of their own."""
    more_fields: list[Control] = field(default_factory=list)
    editor: list[Control] = field(default_factory=list)
    """The figures of the one thing that a gear card has open."""
    bar: list[Control] = field(default_factory=list)
    """The GM's main controls, which keep their places when the card is drawn again."""
    working: list[Line] = field(default_factory=list)
    overrides: list[Control] = field(default_factory=list)
    """Controls that are folded away with the working."""


def quoted(text: str) -> str:
    """Writes text as one word of a command."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
