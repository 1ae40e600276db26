"""The linked tokens that the table has seen, so that a character outlasts any one token of his."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class LinkedToken:
    """A token whose sheet is its actor's own."""

    actor: str
    name: str
    owners: tuple[str, ...]


@dataclass(frozen=True)
class LinkedTokens:
    """By token. Of one actor's tokens, the last has his stance."""

    tokens: Mapping[str, LinkedToken] = field(default_factory=dict)

    def latest_of(self, actor: str) -> str | None:
        """Finds the token that an actor was last seen as."""
        return next((token for token, link in reversed([*self.tokens.items()]) if link.actor == actor), None)


class TokenReplaced(Exception):
    """A linked token is gone, and another stands for its actor. The event must be ruled on anew."""

    def __init__(self, old: str, new: str) -> None:
        super().__init__(f"{old} is now {new}")
        self.old = old
        self.new = new
