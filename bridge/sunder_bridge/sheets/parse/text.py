"""Makes text of whatever a field holds, and evens out names so that they can be compared."""

import re
import unicodedata
from collections.abc import Mapping

# Patterns run over every field, so a pasted novel is cut short.
_MAX_TEXT = 2000


def text(value: object) -> str:
    """Makes text of a field. Lists, as bestiaries write damage, are joined with commas."""
    if value is None:
        return ""
    if isinstance(value, str):
        kept = value[:_MAX_TEXT]
        # JSON can carry half a surrogate pair, which no terminal or socket will take.
        return (kept if kept.isascii() else kept.encode(errors="replace").decode()).strip()
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value) if abs(value) < 10**15 else ""
    if isinstance(value, Mapping) and "0" in value:
        # Foundry's forms save a list as an object with numbered keys.
        value = list(value.values())
    if isinstance(value, list | tuple):
        parts = (part for part in value[:20] if isinstance(part, str | int | float))
        return ", ".join(filter(None, map(text, parts)))
    return ""


def name_key(name: str) -> str:
    """Evens out a name's stray case, spaces and curly apostrophes."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def without_brackets(label: str) -> str:
    """Drops the remarks in square brackets from a label, as in `Axe [+1 luck]`."""
    return " ".join(re.sub(r"\[[^\[\]]*\]", "", label).split())
