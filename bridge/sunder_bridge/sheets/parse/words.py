"""A table's own words, which outrank the built-in vocabulary."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from sunder_bridge.sheets.errors import SheetError
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, Topic, built_in, tokens
from sunder_bridge.text.message import Message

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
_HEADING_NAMES = {
    "weapon": Message("sheet-heading_weapon"),
    "armor": Message("sheet-heading_armor"),
    "material": Message("sheet-heading_material"),
    "quality": Message("sheet-heading_quality"),
    "motion": Message("sheet-heading_motion"),
    "location": Message("sheet-heading_location"),
    "trait": Message("sheet-heading_trait"),
    "skill": Message("sheet-heading_skill"),
    "shield": Message("sheet-heading_shield"),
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


def meaning_heading(key: str) -> Message:
    """Names one of the headings of `meanings`."""
    return _HEADING_NAMES[key]


def make_word(word: str, meaning: str) -> Word:
    """Checks a word and its meaning as someone typed them. Raises SheetError."""
    word = " ".join(word.split())
    if not tokens(word) or len(word) > _MAX_LENGTH:
        raise SheetError(Message("sheet-bad_word", most=_MAX_LENGTH, word=repr(word[:40])))
    known = [choice for choices in meanings().values() for choice in choices]
    chosen = "_".join(tokens(meaning))
    if chosen not in known:
        if close := get_close_matches(chosen[:_MAX_LENGTH], known, n=1):
            hint = Message("sheet-did_you_mean", meaning=close[0])
        else:
            hint = Message("sheet-choose_meaning", choices=tuple(dict.fromkeys(known)))
        raise SheetError(
            Message("sheet-unknown_meaning", typed=repr(meaning[:40]), word=repr(word), hint=hint)
        )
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
