"""What waits for somebody, ready-made for a client to put on the roll that it concerns, and in a list."""

from typing import Literal

from sunder_bridge.protocol.base import Model, added_later
from sunder_bridge.protocol.writes import Action

ODDS = "odds"
"""In a hello's `can`, beside `prompts`: the client shows odds on the buttons of a defense."""

PromptKind = Literal["question", "target", "defense", "damage", "roll", "apply", "declared", "offer"]
"""An `offer` holds nothing up, as Luck does not, so it is left out of the list."""


class Button(Action):
    """One way to answer a prompt."""

    label: str
    """Plain text."""
    primary: bool = False
    gm_only: bool = False
    about: str | None = None
    """The message of the roll that this answer names: the attack to join, or the roll to keep."""
    rerolls: int = 0
    """For Luck: the `otf` is rolled this many times, and each roll's event says `luck`."""
    ready_at: float | None = None
    """For Luck that is spent: when it comes back, in seconds since 1970."""


class Prompt(Model):
    """One thing that waits. GMs are shown every prompt, and a player those for a token of their own."""

    id: str
    """The same for as long as the same thing waits."""
    kind: PromptKind
    ruling: int | None = None
    token: str | None = None
    """Whose owners are asked. With none, only GMs are."""
    text: str
    """Plain text."""
    message: str | None = None
    """The roll's chat message, under which the buttons go."""
    card: str | None = None
    """The ruling's card, if it has one. A click in the list goes there if there is no `message`."""
    buttons: list[Button] = []
    odds: str | None = added_later()
    """For a defense: the key of its buttons' figures, which may follow in an aside. No others hold for it."""
    secret: bool | None = added_later()
    """Its ruling is hidden, so a roll that a GM makes from it is for those who are shown the prompt."""
    victim: str | None = added_later()
    """The token that its buttons roll damage against, or whose wound waits for Apply."""


class ButtonOdds(Model):
    """The figures for one button, as plain text."""

    otf: str
    """That of the button."""
    text: str
    """A few characters, for under its label."""
    title: str
    """The same in whole sentences."""


class PromptOdds(Model):
    """The figures for the buttons of the prompt that has this key as its `odds`."""

    key: str
    statuses: dict[str, bool] = {}
    """Whether the defender had each status that can matter. The figures hold only while that stays so."""
    gm: list[ButtonOdds] = []
    players: list[ButtonOdds] = []
    """Worked out from what players know. It is empty where they are given no odds."""
