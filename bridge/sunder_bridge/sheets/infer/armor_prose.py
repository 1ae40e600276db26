"""Finds the armor that a stat block names only in a sentence."""

import re
from collections.abc import Iterator, Sequence

from sunder_bridge.sheets.infer.armor_piece import ArmorPiece, read_piece
from sunder_bridge.sheets.parse.dr_text import DRNotes, read_dr_notes
from sunder_bridge.sheets.parse.lexicon import Lexicon, Tokens, tokens
from sunder_bridge.sheets.parse.remarks import without_markup

_SENTENCE_END = re.compile(r"[;!?]|(?<!\bvs)\.(?!\d)")
_PHRASE_END = re.compile(r"[,:]| (?:and(?! plates)|over|under|beneath|but|with|plus) ")
_FIGURE = re.compile(r"\bDR ?:? ?\d{1,3}(?: ?/ ?\d{1,3})?\*?", re.IGNORECASE)
_OF = {"of", "de", "di", "en", "aus", "из"}
_AFTER_DR = re.compile(r"\?\?\?:[^\n]{0,60}?\(([^()]{0,60}\bvs\b[^()]{1,60})\)")
_NEGATION_REACH = 3
_LABEL = re.compile(r"(?i)^\s*armou?r(?: worn)? ?:")
# `No armor on his legs` denies only some.
_NO_ARMOR = re.compile(
    r"(?i)\b(?:(?:no|without|never wears|(?:not|n't) wear(?: any)?) armou?r|unarmou?red|armou?r: none)\b"
    r"(?!,? (?:on|but|except|other|save|at|below|above|over|divisor|arms?|legs?|head|face|limbs|foes?)\b)"
)


def armor_mentioned(note: str, lexicon: Lexicon) -> Iterator[ArmorPiece]:
    """Reads `has chain mail` and `Gear: axe, leather armor`; not `its claws tear through plate armor`."""
    is_denied = denies_armor(note)
    for sentence in _SENTENCE_END.split(without_markup(re.sub(r"(?<=[a-z,]) ?\n(?=[a-z(])", " ", note))):
        if lexicon["family"].terms(sentence) or lexicon["covers"].terms(sentence):
            # `Armor: scale` is worn, and `Armor: thick scales` is not.
            said = sentence if lexicon["hide"].terms(sentence) else _LABEL.sub("wears ", sentence)
            yield from _in_sentence(said, lexicon, is_denied=is_denied)


def denies_armor(note: str) -> bool:
    """Tells whether a note says that he wears no armor at all."""
    return bool(_NO_ARMOR.search(without_markup(note)))


def dr_mentioned(notes: Sequence[str], lexicon: Lexicon) -> DRNotes:
    """Reads what a stat block says of its DR against some damage, as in `DR 2 vs. crushing`."""
    # The Mook Generator moves a remark after the DR into the notes, after `???:`.
    remarks = [f"DR {remark}" for note in notes for remark in _AFTER_DR.findall(note)]
    sentences = (each.strip() for note in notes for each in _SENTENCE_END.split(without_markup(note)))
    about_dr = [
        each for each in sentences if re.match(r"(?:(?:its|his|her|has) )?[+\d ]*DR\b", each, re.IGNORECASE)
    ]
    return read_dr_notes("", "; ".join([*remarks, *about_dr]), lexicon)


def says_flexible(note: str, lexicon: Lexicon) -> bool:
    """Tells whether a note calls a hide Tough Skin, as the Mook Generator leaves it."""
    return any(term.group == "tough_skin" for term in lexicon["stiffness"].terms(note))


def _in_sentence(sentence: str, lexicon: Lexicon, *, is_denied: bool) -> Iterator[ArmorPiece]:
    # Once he is said to wear none, armor is somebody else's unless the sentence gives it to him.
    cue = "no" if is_denied else ""
    # A comma within brackets ends no phrase, as in `mail (DR 4, included above)`.
    for phrase in _PHRASE_END.split(re.sub(r",(?=[^()]{0,60}\))", " ", sentence)):
        words = tokens(phrase)
        cues = {hit.start: hit.term.value for hit in lexicon["wearing"].hits(words)}
        runs = dict(_runs(words, lexicon))
        figure = _FIGURE.search(phrase)
        denied_at = -_NEGATION_REACH - 1
        for index in range(len(words)):
            if cues.get(index) == "no":
                cue, denied_at = "no", index
            elif index in cues and index - denied_at > _NEGATION_REACH:
                cue = cues[index]
            if index in runs and cue != "no":
                piece = _piece(runs[index], figure[0] if figure else "", cue == "yes", lexicon)
                if piece:
                    yield piece


def _runs(words: Tokens, lexicon: Lexicon) -> Iterator[tuple[int, str]]:
    """Each stretch of words that are all about armor, with where it starts."""
    hits = (hit for topic in ("family", "covers", "grade") for hit in lexicon[topic].hits(words))
    known = {index for hit in hits for index in range(hit.start, hit.end)}
    known |= {at for at, word in enumerate(words) if word in _OF and {at - 1, at + 1} <= known}
    for start in sorted(known):
        if start - 1 not in known:
            end = next(index for index in range(start, len(words) + 1) if index not in known)
            yield start, " ".join(word for word in words[start:end] if word != "of" or "plates" in words)


def _piece(name: str, figure: str, is_worn: bool, lexicon: Lexicon) -> ArmorPiece | None:
    parts = lexicon["covers"].terms(name)
    materials = lexicon["family"].terms(name)
    if is_worn and materials and not parts:
        name = f"{name} armor"
    is_armor = is_worn or any(term.alone for term in materials)
    # `An iron body` and `made of metal plates` are the creature's own.
    if not is_armor and (not parts or lexicon["location"].terms(name)):
        return None
    piece = read_piece(name, figure, lexicon)
    if not piece or piece.clothing or piece.loose or not (piece.family or is_worn):
        return None
    return piece
