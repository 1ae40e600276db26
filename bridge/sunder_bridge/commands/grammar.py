"""Splits a typed command into its words, ruling numbers and names."""

import re
from dataclasses import dataclass, field

# Phones and word processors curl their quotes. An apostrophe inside a word is only an apostrophe.
_WORD = re.compile(
    r"""(?P<at>@?)(?:
        "(?P<straight>(?:\\.|[^"\\])*)"
      | [“”„«](?P<curly>[^“”«»"]*)[“”»"]
      | ['‘](?P<single>.*?)['’](?!\S)
    ) | (?P<bare>\S+)""",
    re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"#([0-9]{1,15})[,.]?")
_CLAUSES = ("on", "to", "by", "as")


@dataclass(slots=True)
class Typed:
    verb: str = ""
    words: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    """Rulings, typed as `#12`."""
    clauses: dict[str, str] = field(default_factory=dict)
    """What follows `on`, `to`, `by` or `as`. `@name` is the same as `on name`."""


def parse(text: str) -> Typed:
    typed, clause = Typed(), None
    for found in _WORD.finditer(text):
        bare = found["bare"]
        word = (
            bare
            or re.sub(r"\\(.)", r"\1", found["straight"] or "")
            or found["curly"]
            or found["single"]
            or ""
        )
        if not typed.verb:
            typed.verb = word.casefold()
        elif bare and (number := _NUMBER.fullmatch(bare)):
            typed.numbers.append(int(number[1]))
        elif found["at"] or (bare and bare.startswith("@") and len(bare) > 1):
            typed.clauses["on"], clause = word.removeprefix("@") if bare else word, None
        elif bare and bare.casefold() in _CLAUSES and text[found.end() :].strip():
            clause = bare.casefold()
            typed.clauses[clause] = ""
        elif clause:
            typed.clauses[clause] = f"{typed.clauses[clause]} {word}".strip()
        else:
            typed.words.append(word)
    return typed
