"""Finds the weapons and shields that a stat block's notes and traits say that he has."""

import re
from collections.abc import Iterable, Iterator

from sunder_bridge.sheets.infer.sources import Mention
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, Tokens, tokens
from sunder_bridge.sheets.parse.remarks import without_markup

_SENTENCES = re.compile(r"(?:[^.;!?(]|\.(?=\d)|\([^()]*\))+")
_PHRASES = re.compile(r"((?:(?! and | but | plus )[^,:(&])+)(?:\(([^()]*)\))?(?: and | but | plus )?")
_SIGNATURE_GEAR = re.compile(r"(?i)(gear[ \d]*)\(([^()]*)\)")
_DB = re.compile(r"(?i)\bdb ?\+?(\d)\b|\b(\d) ?db\b")
# Any other word after it makes it part of something else, as in `shield wall`.
_AFTER_A_THING = frozenset(
    {"on", "in", "of", "with", "for", "at", "that", "which", "or", "db", "strapped", "gives"}
)
_ARTICLES = frozenset({"a", "an", "the", "one", "his", "her", "its", "their"})
_DESCRIBING = ("quality", "material", "shield_size")
_MOST_SENTENCES = 200
_MOST_ADJECTIVES = 4


def mentioned_gear(texts: Iterable[str], lexicon: Lexicon) -> list[tuple[Term, Mention]]:
    """Lists each thing with the word that names it. A foe's gear, and what he lacks, are left out."""
    written = "; ".join(_SIGNATURE_GEAR.sub(r"\1: \2", without_markup(text)) for text in texts)
    sentences = _SENTENCES.findall(written)[:_MOST_SENTENCES]
    return [found for sentence in sentences for found in _in_sentence(sentence, lexicon)]


def _in_sentence(sentence: str, lexicon: Lexicon) -> Iterator[tuple[Term, Mention]]:
    cue = ""
    for phrase, remark in _PHRASES.findall(sentence):
        words = tokens(phrase)
        cues = lexicon["having"].hits(words)
        for hit in lexicon["arms"].hits(words):
            before = {one.term.value for one in cues if one.end <= hit.start}
            said = "lacks" if "lacks" in before else "has" if before else cue
            after = words[hit.end : hit.end + 1]
            if (
                hit.term.value in ("natural", "none")
                or said == "lacks"
                or not _AFTER_A_THING.issuperset(after)
            ):
                continue
            start = _first_adjective(words, hit.start, lexicon)
            is_listed = _ARTICLES.issuperset(words[:start]) and not words[hit.end - 1].endswith("ds")
            if (said or is_listed) and not lexicon["element"].terms(
                " ".join(words[hit.start - 1 : hit.start])
            ):
                db = _DB.search(f"{sentence if hit.term.value == 'shield' else ''}")
                remarks = (remark, f"DB {db[1] or db[2]}" if db else "")
                yield (
                    hit.term,
                    Mention(" ".join(words[start : hit.end]).title(), "; ".join(filter(None, remarks))),
                )
        said_here = {one.term.value for one in cues}
        cue = "lacks" if "lacks" in said_here else "has" if said_here else cue


def _first_adjective(words: Tokens, noun: int, lexicon: Lexicon) -> int:
    """Finds where the run of known words before a noun starts, as in `a dented fine steel broadsword`."""
    least = max(0, noun - _MOST_ADJECTIVES)
    known = {
        least + index
        for topic in _DESCRIBING
        for hit in lexicon[topic].hits(words[least:noun])
        for index in range(hit.start, hit.end)
    }
    return min(known, default=noun)
