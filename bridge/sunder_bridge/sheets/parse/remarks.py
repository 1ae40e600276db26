"""Takes apart the modifiers and remarks that people write after a trait's name."""

import re
from html import unescape

from sunder_bridge.sheets.parse.lexicon import Lexicon, Tokens, tokens

_MARKUP = re.compile(r"</?(?:b|i|u|em|strong|span|a)\b[^<>]*>", re.IGNORECASE)
# A cost in points or percent, and a page reference.
_BOOKKEEPING = re.compile(
    r"\[[ +\-–−]*\d*\]|\[PDF:[^\[\]]*\]|[+\-–−]? ?\d{1,4} ?%|\b(?:p\. ?)?B\d{2,3}\b"
    r"|(?<![\w+])[\-–−]\d{1,3}\b"
)
_LONGEST_CONDITION = 8


def without_markup(written: str) -> str:
    """Makes plain text of a note that may be HTML, with a semicolon for each break."""
    if not written:
        return ""
    lines = re.split(r"<[^<>]*>|[\r\n]+", _MARKUP.sub("", written))
    return "; ".join(filter(None, (" ".join(unescape(line).split()) for line in lines)))


def trait_clauses(written: str) -> list[str]:
    """Splits a trait's modifiers at semicolons, brackets and stops, and leaves out costs and pages."""
    if not written:
        return []
    parts = re.split(r"[;:()\[\]]|(?<!vs)\.(?!\d)| [-–—] ", _BOOKKEEPING.sub(" ", without_markup(written)))
    return [clause for part in parts if (clause := " ".join(part.split()).strip(" ,"))]


def significant(written: str, lexicon: Lexicon) -> Tokens:
    """Gives the words that say something, without figures and such words as `attacks` or `Common`."""
    words = tokens(written)
    hits = (hit for hit in lexicon["wording"].hits(words) if hit.term.value == "filler")
    fillers = {index for hit in hits for index in range(hit.start, hit.end)}
    return tuple(word for index, word in enumerate(words) if index not in fillers and not word.isdecimal())


def is_limited(written: str, lexicon: Lexicon) -> bool:
    """Tells whether some words make a trait hold only some of the time."""
    return any(term.value == "limit" for term in lexicon["wording"].terms(written))


def has_condition(written: str, lexicon: Lexicon) -> bool:
    """Finds a modifier such as `Only in mist form`; not prose, such as `No shock when injured`."""
    for clause in trait_clauses(written):
        parts = [tokens(part) for part in clause.split(",")]
        for words in (words for words in parts if len(words) <= _LONGEST_CONDITION):
            for hit in lexicon["condition"].hits(words):
                is_last = hit.term.value == "only" and hit.end == len(words)
                # `When hurt, he feels nothing` goes on to say what the trait does.
                goes_on = hit.term.value == "when" and words is not parts[-1]
                if is_last or (hit.start == 0 and not goes_on):
                    return True
    return False
