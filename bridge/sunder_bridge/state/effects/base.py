"""What every effect has."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Self

from typing_extensions import override

from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Text


@dataclass(frozen=True, kw_only=True)
class OnToken(ABC):
    """Something that a ruling does to one token."""

    token: str

    @property
    def subject(self) -> str | None:
        """What later rulings may rest on; None for changes that add up in any order."""
        return None


@dataclass(frozen=True, kw_only=True)
class Change(OnToken):
    """A change of state. It is taken back only if that state has not changed again."""

    @abstractmethod
    def apply(self, fighter: TokenState) -> Self:
        """Makes the change, and gives the effect with what it found, for `revert`."""

    @abstractmethod
    def revert(self, fighter: TokenState) -> Text | None:
        """Takes the change back, or says why it was left alone."""

    def is_overtaken(self, fighter: TokenState) -> bool:
        """Tells whether something has ended it since, so that bringing it back must not start it anew."""
        return False


@dataclass(frozen=True, kw_only=True)
class ItemEffect(Change):
    """A change to one item."""

    item: str
    name: str = field(compare=False)

    @property
    @override
    def subject(self) -> str | None:
        return self.item
