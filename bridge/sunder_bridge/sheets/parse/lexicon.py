"""Finds the vocabulary's words, and a table's own, in the names on a sheet.

The files in vocabulary/ hold groups of words that share a meaning, by topic. Case, accents,
punctuation and an English plural are ignored. `*axe` also matches the end of a word, and `топор*` its start.
The longest phrase wins. `translated` words are from other languages, and what rests on them is a guess.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import NamedTuple

Tokens = tuple[str, ...]

# Chinese and Japanese have no spaces, so each of their characters is a token.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_ASCII_TOKEN = re.compile("[a-z0-9]+")
_PATTERN = re.compile(rf"[{_UNSPACED}]|\*?[^\W_{_UNSPACED}]+\*?")
_ACCENTS = re.compile("[\u0300-\u036f\u3099\u309a]")
_LONGEST_WORD = 30


@dataclass(frozen=True, slots=True)
class Term:
    """What a group of words means. Each topic uses the fields that it needs."""

    group: str
    value: str
    translated: bool = False
    own: bool = False
    weak: bool = False
    skill: str = ""
    weight: float = 0
    material: str = ""
    motion: str = ""
    metal: bool = False
    rank: int = 0
    dr: int = 0
    most_dr: int = 0
    flexible: bool = False
    firm: bool = False
    split: str = ""
    alone: bool = False
    covers: tuple[str, ...] = ()
    family: str = ""
    clothing: bool = False
    appendage: bool = False


class Hit(NamedTuple):
    """A known phrase, and the tokens that it spans."""

    term: Term
    start: int
    end: int


def _fold(name: str) -> str:
    if name.isascii():
        return name.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold())).replace("ł", "l")


def tokens(name: str) -> Tokens:
    """Splits a name into lowercase words, without accents or punctuation."""
    return tuple(_ASCII_TOKEN.findall(name.lower()) if name.isascii() else _TOKEN.findall(_fold(name)))


def _fits(pattern: str, token: str) -> bool:
    if pattern[0] == "*":
        return token.endswith((pattern[1:], f"{pattern[1:]}s"))
    if pattern[-1] == "*":
        return token.startswith(pattern[:-1])
    return token in (pattern, f"{pattern}s")


_Phrases = tuple[tuple[Tokens, Term], ...]
"""Phrases that start alike: the patterns after the first, and the meaning."""


def _longest(phrases: _Phrases, words: Tokens, start: int) -> Hit | None:
    best = None
    for rest, term in phrases:
        end = start + 1 + len(rest)
        if rest and (end > len(words) or not all(map(_fits, rest, words[start + 1 : end]))):
            continue
        if best is None or (term.own, end) > (best.term.own, best.end):
            best = Hit(term, start, end)
    return best


class Topic:
    """The words of one subject, indexed by their first token."""

    def __init__(self, phrases: Iterable[tuple[str, Term]]) -> None:
        self.phrases = tuple(phrases)
        self.groups = {term.group: term for _, term in reversed(self.phrases)}
        self._index: dict[str, _Phrases] = {}
        for phrase, term in self.phrases:
            if pattern := _PATTERN.findall(_fold(phrase)):
                self._index[pattern[0]] = (*self._index.get(pattern[0], ()), (tuple(pattern[1:]), term))
        # The starred patterns without their stars, by their first letter or their last.
        self._beginnings: dict[str, Tokens] = {}
        self._endings: dict[str, Tokens] = {}
        for key in self._index:
            if key.endswith("*"):
                self._beginnings[key[0]] = (*self._beginnings.get(key[0], ()), key[:-1])
            elif key.startswith("*"):
                self._endings[key[-1]] = (*self._endings.get(key[-1], ()), key[1:])

    def hits(self, words: Tokens) -> list[Hit]:
        """Finds the known phrases among some words, from left to right and with no overlap."""
        found, end = [], 0
        for start, word in enumerate(words):
            phrases = self._starting_with(word) if start >= end else ()
            if phrases and (hit := _longest(phrases, words, start)):
                found.append(hit)
                end = hit.end
        return found

    def terms(self, name: str) -> list[Term]:
        """Gives the meaning of each known phrase in a name."""
        return [hit.term for hit in self.hits(tokens(name))] if name else []

    def first(self, name: str) -> Term | None:
        """Gives the meaning of the table's own word if the name has one, or else of its first."""
        terms = self.terms(name)
        return max(terms, key=lambda term: term.own) if terms else None

    def exactly(self, name: str) -> Term | None:
        """Gives the meaning of a name that is one known phrase and nothing more."""
        words = tokens(name)
        hit = _longest(self._starting_with(words[0]), words, 0) if words else None
        return hit.term if hit and hit.end == len(words) else None

    def _starting_with(self, token: str) -> _Phrases:
        """The phrases whose first pattern fits a token, the most exact first."""
        index, singular = self._index, token.removesuffix("s")
        phrases = index.get(token, ())
        if singular != token:
            phrases += index.get(singular, ())
        beginnings, endings = self._beginnings.get(token[:1]), self._endings.get(singular[-1:])
        if (beginnings and token.startswith(beginnings)) or (endings and singular.endswith(endings)):
            for size in range(min(len(token), _LONGEST_WORD), 1, -1):
                phrases += index.get(f"{token[:size]}*", ()) + index.get(f"*{singular[-size:]}", ())
        return phrases


Lexicon = dict[str, Topic]


@cache
def built_in() -> Lexicon:
    """Loads the vocabulary that Sunder ships, by topic."""
    lexicon = {}
    for file in ("arms", "armor", "body", "injury"):
        source = files(__package__).joinpath("vocabulary", f"{file}.toml").read_text("utf-8")
        for topic, groups in tomllib.loads(source).items():
            english, translated = [], []
            for group, entry in groups.items():
                words, foreign = entry.pop("words"), entry.pop("translated", "")
                term = Term(group, entry.pop("value", group), covers=tuple(entry.pop("covers", ())), **entry)
                english += [(phrase, term) for phrase in words.split(",")]
                foreign_term = replace(term, translated=True)
                translated += [(phrase, foreign_term) for phrase in foreign.split(",")]
            lexicon[topic] = Topic(english + translated)
    return lexicon
