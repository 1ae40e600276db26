"""The ways in which the server says no. Each message is for the GM."""

from sunder_bridge.protocol.messages import Refusal
from sunder_bridge.text.message import Message, Text


class StartError(Exception):
    """The server can't start."""

    def __init__(self, reason: str, in_window: Message | None = None) -> None:
        """`reason` is for a terminal, and `in_window` for someone who has none."""
        super().__init__(reason)
        self.in_window = in_window or Message("app-cant_start", reason=reason)


class PortUnusable(StartError):
    """Another port may serve."""


class TurnedAway(Exception):
    """The connection ends."""

    def __init__(self, code: Refusal, reason: str) -> None:
        super().__init__(reason)
        self.code = code
        # A close frame has room for 123 bytes.
        self.reason = reason.encode()[:123].decode(errors="ignore")


class BadMessage(Exception):
    """The message is not taken, and the connection lives on."""

    def __init__(self, words: Text, event: str | None = None) -> None:
        """Plain English will do for what the module never sends."""
        super().__init__(words)
        self.words = words
        self.event = event
