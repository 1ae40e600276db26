"""How the table says no."""

from sunder_bridge.protocol.base import MAX_MESSAGE_BYTES
from sunder_bridge.protocol.events import TokenView, User, Withheld
from sunder_bridge.text.message import Figure, Message
from sunder_bridge.text.view import Control


class Refused(Exception):
    """The event changes nothing, and whoever sent it is told why, with any ways forward."""

    def __init__(self, key: str, /, *controls: Control, **figures: Figure) -> None:
        super().__init__(key)
        self.message = Message(key, **figures)
        self.controls = controls


class TooLarge(Refused):
    """A sheet is needed that does not fit in the message, by itself or beside the others."""

    def __init__(self, view: TokenView, withheld: Withheld, author: User) -> None:
        key = f"sheet-{withheld.why}"
        self.for_gm = Message(
            key, name=view.name, size=f"{withheld.size / 2**20:.1f}", limit=MAX_MESSAGE_BYTES // 2**20
        )
        # An actor who stands in for his deleted token may have a name that the players were never told.
        self.known = author.gm or author.id in view.owners or not (view.hidden or view.uuid == view.actor)
        """Whether the event's author may be told whose it is."""
        super().__init__("sheet-too_large_vague")
        if self.known:
            self.message = self.for_gm
