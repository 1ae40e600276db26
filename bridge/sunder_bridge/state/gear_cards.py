"""The gear cards in the chat that are redrawn when their gear changes."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class GearCard:
    """One user's card of one token's gear."""

    card: str
    token: str
    user: str
    gm: bool
    used: int = 0
    """The next ruling's number when it was last posted or used."""
    opened: str = ""
    """The item, mode, hit location or `traits` whose figures it offers to change."""
    own: bool = False
    """Its corrections are for this token alone."""
