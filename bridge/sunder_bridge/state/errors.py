"""How the table says no."""

from sunder_bridge.text.message import Figure, Message
from sunder_bridge.text.view import Control


class Refused(Exception):
    """The event changes nothing, and whoever sent it is told why, with any ways forward."""

    def __init__(self, key: str, /, *controls: Control, **figures: Figure) -> None:
        super().__init__(key)
        self.message = Message(key, **figures)
        self.controls = controls
