"""What a page displays, as plain values."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Shown:
    text: str
    """What can be read without opening a fold."""
    everything: str = field(repr=False)
    """The same with every fold open."""
    html: str = field(repr=False)
    controls: list[str]
    """The labels of its buttons and fields, folded ones included."""
    values: dict = field(repr=False)
    """Each field's value, by label."""

    def __contains__(self, words):
        return words.lower() in self.text.lower()

    def offers(self, label):
        return any(control.startswith(label) for control in self.controls)


@dataclass(frozen=True)
class Message(Shown):
    id: str
    whispered: bool


@dataclass(frozen=True)
class Badge:
    list: str
    """`melee`, `ranged` or `equipment`."""
    name: str
    """The name of the row that it is beside."""
    text: str
    title: str = field(repr=False)
    html: str = field(repr=False)


@dataclass(frozen=True)
class Sheet:
    selector: str
    badges: list[Badge]

    def beside(self, name, where="equipment"):
        """The words on the badges beside the rows of that name; empty if there are none."""
        texts = [badge.text for badge in self.badges if (badge.list, badge.name) == (where, name)]
        return " ".join(dict.fromkeys(texts))


@dataclass(frozen=True)
class Marker:
    id: str
    text: str
    hidden: bool
    x: float
    y: float
    """Its center, in pixels."""


@dataclass(frozen=True)
class Notice:
    level: str
    text: str
    html: str = field(repr=False)
