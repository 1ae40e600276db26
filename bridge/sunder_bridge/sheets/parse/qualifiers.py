"""Tells whether a word in a name describes the item, as in `Stone Axe` and not in `Stone Giant Sword`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sunder_bridge.sheets.parse.lexicon import Hit, Lexicon, Term, Tokens, tokens

_BREAK = re.compile(r"[,;:()\[\]/]| [-–—] |(?= (?:of|with|w/|for|from|like) )", re.IGNORECASE)
_OF_OTHER_THINGS = ("of", "with", "w", "for", "from", "like")
_COMPOUND = re.compile(r"\b\w+-(\w+ed)\b")
_DESCRIBING = ("describing", "quality", "material", "durability", "shield_size", "hands", "motion", "rim")
# Unlike `Stone` and `Silver`, these are never the first word of somebody's name.
_ADJECTIVES = {"wooden", "oaken", "woolen", "cheaply", "finely", "shoddy", "masterwork", "very", "vf"}


class Qualifier(NamedTuple):
    """A known word in a name."""

    term: Term
    is_plain: bool
    """Only other describing words stand between it and the item's noun."""


def qualifiers(name: str, topic: str, lexicon: Lexicon) -> Iterator[Qualifier]:
    """Finds a topic's words in a name, but not in a title (`of the Silver Moon`) or in `Bone-Hilted`."""
    name = _COMPOUND.sub(lambda found: found[0] if _is_of_the_whole(found, lexicon) else " ", name)
    parts = [tokens(part) for part in _BREAK.split(name)]
    # A phrase may span a break, as `Fine, Very` does.
    hits = lexicon[topic].hits(tuple(word for part in parts for word in part))
    if not hits:
        return
    start = 0
    for part in parts:
        for hit in (hit for hit in hits if start < hit.end <= start + len(part)):
            within = Hit(hit.term, max(0, hit.start - start), hit.end - start)
            if hit.term.value == "none":
                continue
            if part[0] not in _OF_OTHER_THINGS:
                yield Qualifier(hit.term, _is_plain(part, within, topic, lexicon))
            elif part[0] == "of" and _all_describe(part[1:], lexicon):
                yield Qualifier(hit.term, True)
        start += len(part)


def _is_of_the_whole(compound: re.Match[str], lexicon: Lexicon) -> bool:
    """`Flint-Tipped` says what a spear is, and `Iron-Rimmed` is known to say nothing."""
    return bool(lexicon["describing"].exactly(compound[1]) or lexicon["material"].exactly(compound[0]))


def _is_plain(words: Tokens, hit: Hit, topic: str, lexicon: Lexicon) -> bool:
    # Other languages order their words otherwise, and what rests on them is a guess anyway.
    if hit.term.translated or hit.term.own or words[hit.start] in _ADJECTIVES:
        return True
    after = words[hit.end :]
    if topic == "material" and any(other.start == 0 for other in lexicon[topic].hits(after)):
        # An Iron Wood Staff is of wood.
        return False
    nouns = (each for kind in ("arms", "launcher") for each in lexicon[kind].hits(after))
    noun = min((each.start for each in nouns if _is_a_thing(each.term)), default=len(after))
    return _all_describe(after[:noun], lexicon)


def _is_a_thing(term: Term) -> bool:
    return not term.weak and term.material != "body"


def _all_describe(words: Tokens, lexicon: Lexicon) -> bool:
    hits = (hit for topic in _DESCRIBING for hit in lexicon[topic].hits(words))
    known = {index for hit in hits for index in range(hit.start, hit.end)}
    return all(index in known or word.isdecimal() for index, word in enumerate(words))
