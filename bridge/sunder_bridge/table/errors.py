"""How the table says no."""

from sunder_bridge.cards.view import Control
from sunder_bridge.text.catalog import say


class Refused(Exception):
    """The event changes nothing, and whoever sent it is told why, with any ways forward."""

    def __init__(self, key: str, /, *controls: Control, **figures: object) -> None:
        super().__init__(say(key, **figures))
        self.controls = controls
