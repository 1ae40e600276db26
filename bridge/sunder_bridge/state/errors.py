"""How the table says no."""

from sunder_bridge.text.sentences import say
from sunder_bridge.text.view import Control


class Refused(Exception):
    """The event changes nothing, and whoever sent it is told why, with any ways forward."""

    def __init__(self, key: str, /, *controls: Control, **figures: object) -> None:
        super().__init__(say(key, **figures))
        self.controls = controls
