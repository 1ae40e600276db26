"""Keeps the latest readings of sheets, since nearly every event sends the same ones again."""

from typing import NamedTuple

import orjson

from sunder_bridge.sheets import Correction, Sheet, SheetFormat, Word, read_sheet
from sunder_bridge.sheets.confirmations import with_confirmations
from sunder_bridge.sheets.world_corrections import WorldCorrection, for_the_sheet
from sunder_bridge.state.caching import cached_within

MOST_BYTES = 8 * 2**20
"""For all worlds together. The built-in knight takes about 21 KB."""


def _source(
    text: str, corrections: tuple[Correction, ...], words: tuple[Word, ...], sheet_format: SheetFormat
) -> bytes:
    read_with = orjson.dumps((repr(sheet_format), corrections, words), default=vars)
    return read_with + text.encode(errors="surrogatepass")


@cached_within(MOST_BYTES, _source)
def cached_sheet(
    text: str, corrections: tuple[Correction, ...], words: tuple[Word, ...], sheet_format: SheetFormat
) -> Sheet:
    """Reads a sheet's JSON, unless it was read lately. Raises SheetError or JSONDecodeError."""
    return with_confirmations(read_sheet(orjson.loads(text), corrections, words, sheet_format), corrections)


class WorldReading(NamedTuple):
    """How one world reads its sheets."""

    sheet_format: SheetFormat
    words: tuple[Word, ...]
    corrections: tuple[WorldCorrection, ...]

    def read(self, text: str, own: tuple[Correction, ...]) -> Sheet:
        """Reads a sheet with its actor's corrections, and the world's wherever a guess is left."""
        answers: tuple[Correction, ...] = ()
        while True:
            sheet = cached_sheet(text, answers + own, self.words, self.sheet_format)
            # An answer may bring new guesses, as when a claw proves to be a sword of no known weight.
            more = tuple(one for one in for_the_sheet(sheet, self.corrections) if one not in answers)
            if not more:
                return sheet
            answers += more
