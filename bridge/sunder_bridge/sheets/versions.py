"""Chooses the sheet format for a version of Game Aid. Only this module may import a layout's package."""

from sunder_bridge.sheets.format import SheetFormat
from sunder_bridge.sheets.game_aid_018.layout import GameAid018

DEFAULT_FORMAT: SheetFormat = GameAid018()
_BY_RELEASE: dict[str, SheetFormat] = {"0.18": DEFAULT_FORMAT}


def format_for(game_aid: str | None) -> SheetFormat:
    """Chooses the format for the version in a `hello`, such as `0.18.22`.

    No version, or one that is not known, gets 0.18, since protocol 1 welcomes such clients.
    """
    release = ".".join((game_aid or "").split(".")[:2])
    return _BY_RELEASE.get(release, DEFAULT_FORMAT)
