"""Finds the weapons and shields that a stat block's notes and traits say that he has."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from sunder_bridge.sheets.infer.sources import NO_MENTION, Mention, singular
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.lexicon import Hit, Lexicon, Term, Tokens, tokens
from sunder_bridge.sheets.parse.remarks import without_markup

_SENTENCES = re.compile(r"(?:[^.;!?(]|\.(?=\d)|\([^()]*\))+")
_PHRASES = re.compile(r"((?:(?! and | but | plus )[^,:(&])+)(?:\(([^()]*)\))?(?: and | but | plus )?")
_SIGNATURE_GEAR = re.compile(r"(?i)(gear[ \d]*)\(([^()]*)\)")
_DB = re.compile(r"(?i)\bdb ?\+?(\d)\b|\b(\d) ?db\b")
_HEAVY_CLOAK = re.compile(r"(?i)\bheavy (?:\w+ )?(?:cloak|cape)")
# Any other word after it makes it part of something else, as in `shield wall`.
_AFTER_A_THING = frozenset(
    {"on", "in", "of", "with", "for", "at", "that", "which", "or", "db", "strapped", "gives"}
)
_LEADING = frozenset({"and", "but", "a", "an", "the", "one", "his", "her", "its", "their"})
_ALL_GEAR = frozenset({"weapons", "gear", "equipment"})
_DESCRIBING = ("quality", "material", "shield_size")
_MOST_SENTENCES = 200
_MOST_THINGS = 50
_MOST_ADJECTIVES = 4


class Mentions:
    """The gear that some notes give their owner. A foe's gear, and what he lacks, are left out."""

    def __init__(self, texts: Iterable[str], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        written = "; ".join(_SIGNATURE_GEAR.sub(r"\1: \2", without_markup(text)) for text in texts)
        sentences = _SENTENCES.findall(written)[:_MOST_SENTENCES]
        found = (each for sentence in sentences for each in self._in_sentence(sentence))
        self._found = list(islice(found, _MOST_THINGS))
        self._of_all = next(filter(None, map(self._quality_of_all, sentences)), "")

    def of_group(self, group: str) -> Mention:
        """Gives the fullest mention of a `shield` or a `cloak`."""
        found = (one for term, one in self._found if term.group == group)
        return max(found, key=lambda one: len(one.name) + len(one.remark), default=NO_MENTION)

    def of_weapon(self, name: str, term: Term) -> Mention:
        """Gives the fullest mention of a weapon by its own word, or of a broadsword for a `Sword`."""
        words = tuple(map(singular, tokens(name)))
        kin = (one for other, one in self._found if other.value == term.value)
        found = (one for one in kin if singular(tokens(one.name)[-1]).endswith(words))
        best = max(found, key=lambda one: len(one.name) + len(one.remark), default=NO_MENTION)
        return best._replace(remark=f"{best.remark}; {self._of_all}") if self._of_all else best

    def _in_sentence(self, sentence: str) -> Iterator[tuple[Term, Mention]]:
        cue = ""
        for phrase, remark in _PHRASES.findall(sentence):
            words = tokens(phrase)
            cues = self._lexicon["having"].hits(words)
            for hit in self._lexicon["arms"].hits(words):
                start = _first_adjective(words, hit.start, self._lexicon)
                said = _cue([one for one in cues if one.end <= hit.start]) or cue
                if self._is_his(words, start, hit, said):
                    remarks = filter(None, (remark, self._also_said(sentence, phrase, hit.term)))
                    yield hit.term, Mention(" ".join(words[start : hit.end]).title(), "; ".join(remarks))
            cue = _cue(cues) or cue

    def _is_his(self, words: Tokens, start: int, hit: Hit, cue: str) -> bool:
        if hit.term.value in ("natural", "none") or cue == "lacks":
            return False
        after = words[hit.end : hit.end + 1]
        is_subject = hit.term.value != "shield" and after in (("is",), ("are",))
        is_conjured = bool(self._lexicon["element"].terms(" ".join(words[max(0, hit.start - 1) : hit.start])))
        is_listed = _LEADING.issuperset(words[:start]) and not words[hit.end - 1].endswith("ds")
        # In the other languages, its adjectives follow it.
        is_whole = is_subject or hit.term.translated or _AFTER_A_THING.issuperset(after)
        return is_whole and not is_conjured and bool(cue or is_listed)

    def _also_said(self, sentence: str, phrase: str, term: Term) -> str:
        """A shield's DB or size, or a weapon's quality, from elsewhere than just before its name."""
        if term.value == "shield":
            db = _DB.search(sentence)
            if not db and term.group == "cloak" and _HEAVY_CLOAK.search(phrase):
                return "DB 2"
            sizes = self._lexicon["shield_size"].terms(phrase) if term.translated else ()
            return f"DB {db[1] or db[2]}" if db else f"DB {sizes[0].value}" if sizes else ""
        quality = names.quality_in_prose(phrase, self._lexicon)
        return quality.value.replace("_", " ") if quality else ""

    def _quality_of_all(self, sentence: str) -> str:
        """`Their weapons are cheap`, or `carries cheap gear`."""
        words = tokens(sentence)
        if _ALL_GEAR.isdisjoint(words) or _cue(self._lexicon["having"].hits(words)) == "lacks":
            return ""
        hits = self._lexicon["quality"].hits(words)
        before = (hit.term for hit in hits if _ALL_GEAR.intersection(words[hit.end : hit.end + 2]))
        is_of_one = bool(self._lexicon["arms"].hits(words))
        quality = next(before, None if is_of_one else names.quality_in_prose(sentence, self._lexicon))
        return quality.value.replace("_", " ") if quality and quality.value != "none" else ""


def _cue(hits: list[Hit]) -> str:
    said = {hit.term.value for hit in hits}
    return "lacks" if "lacks" in said else "has" if said else ""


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
