"""A prompt as messages and controls, before it is put into words."""

from collections.abc import Sequence
from typing import NamedTuple

from sunder_bridge.protocol.prompts import PromptKind
from sunder_bridge.text.message import Text
from sunder_bridge.text.view import Control


class Draft(NamedTuple):
    """Its fields are those of a `Prompt`. `name` tells apart several of one kind on one ruling."""

    kind: PromptKind
    token: str | None
    text: Text
    controls: Sequence[Control]
    message: str | None = None
    name: str = ""
    left_behind: bool = False
    """The fight has moved on without it, so it goes last."""
    open: bool = False
    """It gives away nothing of a hidden ruling, so the token's owners get it even then."""
