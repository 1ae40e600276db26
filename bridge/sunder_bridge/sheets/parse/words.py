"""A table's own words, which outrank the built-in vocabulary."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from sunder_bridge.sheets.errors import SheetError
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, Topic, built_in, tokens

# The topics that a table can add to, under the names that it sees.
_HEADINGS = {
    "arms": "weapon",
    "family": "armor",
    "material": "material",
    "quality": "quality",
    "motion": "motion",
    "location": "location",
    "trait": "trait",
    "skill": "skill",
}
# Where a meaning has several groups of words, the one whose other figures a table's word takes.
_TYPICAL = {
    ("arms", "natural"): "body",
    ("family", "leather"): "hard_leather",
    ("family", "fibrous"): "cloth",
}
_SHIELDS = {"small_shield": "small", "medium_shield": "medium", "large_shield": "large"}
_MAX_LENGTH = 100


class Word(BaseModel):
    """One word or phrase and what it means. Stored in the world, so an unknown meaning is only ignored."""

    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")

    word: Annotated[str, Field(min_length=1, max_length=_MAX_LENGTH)]
    meaning: Annotated[str, Field(min_length=1, max_length=_MAX_LENGTH)]


@cache
def meanings() -> dict[str, tuple[str, ...]]:
    """Lists what a word can mean, by heading. `leather` is both an armor and a material."""
    listed = {
        heading: tuple(
            dict.fromkeys(
                term.value for _, term in built_in()[topic].phrases if term.value != "none" or topic == "arms"
            )
        )
        for topic, heading in _HEADINGS.items()
    }
    return listed | {"shield": tuple(_SHIELDS)}


def make_word(word: str, meaning: str) -> Word:
    """Checks a word and its meaning as someone typed them. Raises SheetError."""
    word = " ".join(word.split())
    if not tokens(word) or len(word) > _MAX_LENGTH:
        raise SheetError(
            f"A word needs a letter or digit, and at most {_MAX_LENGTH} characters: {word[:40]!r}."
        )
    known = [choice for choices in meanings().values() for choice in choices]
    chosen = "_".join(tokens(meaning))
    if chosen not in known:
        close = get_close_matches(chosen[:_MAX_LENGTH], known, n=1)
        hint = f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(dict.fromkeys(known))}."
        raise SheetError(f"{meaning[:40]!r} is not a meaning that Sunder knows for {word!r}. {hint}")
    return Word(word=word, meaning=chosen)


def _terms(meaning: str) -> Iterator[tuple[str, Term]]:
    lexicon = built_in()
    if meaning in _SHIELDS:
        yield "shield_size", lexicon["shield_size"].groups[_SHIELDS[meaning]]
        meaning = "shield"
    for topic in _HEADINGS:
        term = next((term for _, term in lexicon[topic].phrases if term.value == meaning), None)
        if term and (meaning != "none" or topic == "arms"):
            yield topic, lexicon[topic].groups[_TYPICAL.get((topic, meaning), term.group)]
    if meaning in meanings()["location"]:
        yield (
            "covers",
            Term(meaning, meaning, covers=("torso", "vitals") if meaning == "torso" else (meaning,)),
        )


@lru_cache(maxsize=8)
def lexicon_with(words: tuple[Word, ...]) -> Lexicon:
    """Lays a table's words over the built-in vocabulary. Of two that are alike, the later wins."""
    added: dict[str, list[tuple[str, Term]]] = {}
    for word in reversed(words):
        for topic, term in _terms(word.meaning):
            added.setdefault(topic, []).append((word.word, replace(term, own=True, alone=True)))
    return built_in() | {topic: Topic((*own, *built_in()[topic].phrases)) for topic, own in added.items()}
