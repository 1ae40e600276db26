"""Reads page references, which are the same in every language."""

import re

_REFERENCE = re.compile(r"\b([A-Z]{1,5}(?:\d{1,2}(?=:))?):? ?(\d{1,3})\b")


def page_refs(written: str) -> list[tuple[str, int]]:
    """Gives each book and page in `B46,B47,P45` or `DF1:35`."""
    return [(book, int(page)) for book, page in _REFERENCE.findall(written[:200].upper())]
