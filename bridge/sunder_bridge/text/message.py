"""What Sunder has to say, as data. A catalog puts it into words when a card is drawn."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, init=False, slots=True)
class Message:
    """The key of a sentence in the catalogs, and the figures that go into it."""

    key: str
    figures: tuple[tuple[str, "Figure"], ...]

    def __init__(self, key: str, /, **figures: "Figure") -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "figures", tuple(figures.items()))


Text: TypeAlias = Message | str
"""A plain string is shown as it is: a user's text, notation such as `2d+1`, or an old record's words."""
Figure: TypeAlias = Text | int | tuple[Text, ...]


def term(kind: str, value: str) -> Message:
    """Names one of the rules' own values, such as the location `skull` or the damage type `pi+`."""
    return Message(f"{kind}-{value.replace(' ', '_').replace('+', '_plus')}")


def listing(items: Iterable[Text]) -> Message:
    """Lists things one after another, as `a, b, c`."""
    return Message("list", items=tuple(items))
