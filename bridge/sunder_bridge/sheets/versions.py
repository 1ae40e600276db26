"""Chooses the sheet format for a version of Game Aid. Only this module may import a layout's package."""

import re

from sunder_bridge.sheets.format import SheetFormat
from sunder_bridge.sheets.game_aid.files import keeps_items
from sunder_bridge.sheets.game_aid_018.layout import GameAid018
from sunder_bridge.sheets.game_aid_1.layout import GameAid1

DEFAULT_FORMAT: SheetFormat = GameAid018()
_BY_MAJOR: dict[str, SheetFormat] = {"1": GameAid1()}
TRIED = ("1.0.0-alpha",)
"""The versions after 0.18 on which Sunder's tests have been run."""


def _major(game_aid: str | None) -> str:
    found = re.match(r"v?(\d+)\.", game_aid or "")
    return found[1] if found else ""


def format_for(game_aid: str | None) -> SheetFormat:
    """Chooses the format for the version in a `hello`, such as `0.18.22`.

    No version, or one that is not known, gets 0.18, since protocol 1 welcomes such clients.
    """
    return _BY_MAJOR.get(_major(game_aid), DEFAULT_FORMAT)


def is_untried(game_aid: str | None) -> bool:
    """Tells whether a version is only taken to have the layout of its forerunners."""
    return _major(game_aid) in _BY_MAJOR and (game_aid or "").removeprefix("v") not in TRIED


def format_of(actor: object) -> SheetFormat:
    """Tells an export's format from its own fields. What is no actor gets one that will say so."""
    return _BY_MAJOR["1"] if keeps_items(actor) else DEFAULT_FORMAT
