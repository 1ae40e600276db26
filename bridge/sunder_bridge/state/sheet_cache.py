"""Keeps the latest readings of sheets, since nearly every event sends the same ones again."""

import orjson

from sunder_bridge.sheets import Correction, Sheet, SheetFormat, Word, read_sheet
from sunder_bridge.state.caching import cached_within

MOST_BYTES = 12 * 2**20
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
    return read_sheet(orjson.loads(text), corrections, words, sheet_format)
