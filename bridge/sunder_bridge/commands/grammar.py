"""Splits a typed command into its words, ruling numbers and names, by the usage line that `help` shows."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

# Phones and word processors curl their quotes. An apostrophe inside a word is only an apostrophe.
_WORD = re.compile(
    r"""(?P<at>@?)(?:
        "(?P<straight>(?:\\.|[^"\\])*)"
      | [“”„«](?P<curly>[^“”«»"]*)[“”»"]
      | ['‘](?P<single>.*?)['’](?![^\s,.])
    ) | (?P<bare>\#\s+[0-9]+|[^\s=]+)""",
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"(#?)\s*([0-9]{1,15})")
_CLAUSE = re.compile(r"\(([a-z]+) [A-Z]")
_PLACEHOLDER = re.compile(r"[A-Z]{2}")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\u00ad"))
FILLERS = frozenset(
    {"a", "as", "at", "by", "he", "her", "his", "is", "my", "s", "she", "the", "to", "up", "with"}
)
"""Words that people add to make a sentence. They count only as part of a name that has them."""


class TypedWord(NamedTuple):
    """One word of a command line."""

    text: str
    quoted: bool
    names_token: bool
    """It was typed after `@`."""


@dataclass(slots=True)
class Typed:
    """A command line after its name, sorted into its parts."""

    words: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    """Rulings, typed as `#12`."""
    clauses: dict[str, list[str]] = field(default_factory=dict)
    """What follows `on`, and any such word that the usage has, in the order typed."""
    tokens: list[str] = field(default_factory=list)
    """Those named with `@`."""


def split(text: str) -> list[TypedWord]:
    """Splits a line into words, keeping what is quoted together."""
    words = []
    for found in _WORD.finditer(text.translate(_INVISIBLE)):
        if found["bare"] is None:
            straight = re.sub(r"\\(.)", r"\1", found["straight"] or "")
            words.append(
                TypedWord(straight or found["curly"] or found["single"] or "", True, bool(found["at"]))
            )
        elif bare := found["bare"].rstrip(",.;:!"):
            at = len(bare) > 1 and bare.startswith("@")
            words.append(TypedWord(bare[at:], False, at))
    return words


def takes_words(usage: str) -> bool:
    """Tells whether a command takes any words of the user's own."""
    return bool(_PLACEHOLDER.search(usage))


def parse(words: list[TypedWord], usage: str) -> Typed:
    """Sorts the words after a command's name, by its usage line."""
    keywords = {"on", *_CLAUSE.findall(usage)}
    # Of two, the last one counts: `set shield rimmed on on Knight`.
    starts = {word.text.casefold(): at for at, word in enumerate(words[:-1]) if not word.quoted}
    typed = Typed()
    into = typed.words
    for at, word in enumerate(words):
        keyword = word.text.casefold()
        if word.names_token:
            typed.tokens.append(word.text)
            into = typed.words
        elif keyword in keywords and starts.get(keyword) == at:
            into = typed.clauses[keyword] = []
        elif into is typed.words and (number := _ruling(word, typed, usage)) is not None:
            typed.numbers.append(number)
        else:
            into.append(word.text)
    typed.clauses = {keyword: clause for keyword, clause in typed.clauses.items() if clause}
    return typed


def _ruling(word: TypedWord, typed: Typed, usage: str) -> int | None:
    """The # may be left out where the number comes first, and can't be an amount."""
    number = None if word.quoted or "#" not in usage else _NUMBER.fullmatch(word.text)
    if number is None:
        return None
    first = len(typed.numbers) < usage.count("#") and FILLERS.issuperset(map(str.casefold, typed.words))
    return int(number[2]) if number[1] or (first and "AMOUNT" not in usage) else None
