"""What an item's name and notes say that it is, is made of, and how well."""

import re

from sunder_bridge.sheets.parse.figures import clauses
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.parse.qualifiers import qualifiers
from sunder_bridge.sheets.parse.remarks import trait_clauses

# What follows one of these describes the thing, and does not name it: Mace of the Sword King.
_ASIDE = re.compile(r"[,;:(\[/]| [-–—] | (?:of|with|w\.|w/|for|or|from|like) ", re.IGNORECASE)
_AND_SHIELD = re.compile(r"(?<=\w) (?:and|&|\+) (?:\w+ )?(?:shield|buckler|cloak)\b.*", re.IGNORECASE)
# A remark on a quality, as in `Fine: +1 damage`, and what parts one quality from the next.
_REMARK = re.compile(r" [-–—] .*|\[.*|:? [+-]\d.*")
# GCA has a weapon fine or cheap in its balance and its looks too, which is not its quality.
_IN_OTHER_WAYS = re.compile(
    r"(?i)(?:very )?(?:fine|cheap) (?:\((?:balance|accura|decorat|reliab)\w*\)|balance\b)"
)
_IN_MATERIALS = re.compile(r"(?i) \(materials?\)")
_FIGURE = re.compile(r"(?:x|db|dr|hp)?\d*")
_LIST = re.compile(r",| and | & ")
_IS_OF = re.compile(r"(?i)(?:\b(?:is|are|was|counts? as|treat as|all)|'s) (?=(?:of |an? )?([\w ]{1,30}))")
_LONGEST_CLAIM = 6
_BESIDE_QUALITY = {
    "a",
    "an",
    "quality",
    "weapon",
    "made",
    "counts",
    "as",
    "balanced",
    "ornate",
    "dwarven",
    "elven",
}


def head(name: str, lexicon: Lexicon) -> Term | None:
    """Finds the word that names the thing: the last known one before any aside, as in `Claw Hammer`."""
    arms = lexicon["arms"]
    in_name = arms.terms(name)
    if own := [term for term in in_name if term.own]:
        return own[-1]
    first, *asides = _ASIDE.split(_AND_SHIELD.sub("", name))
    # Lists write `Axe, Great`, and a few phrases span an aside.
    if asides and (phrase := arms.exactly(f"{asides[0]} {first}") or arms.exactly(name)):
        return phrase
    for part in (first, *asides):
        if terms := in_name if part == name else arms.terms(part):
            terms = [term for term in terms if not term.weak] or terms
            # In most of the other languages the noun comes first.
            return next((term for term in reversed(terms) if not term.translated), terms[0])
    return None


def without_title(name: str) -> str:
    """Drops what a name says of other things: the Shield of the Great King need not be great."""
    return re.sub(r"(?i) of [^,(]*", "", name)


def is_launcher(name: str, lexicon: Lexicon) -> bool:
    """Tells whether a name is that of a bow, a sling or a gun, and of nothing to strike with."""
    words = tokens(_ASIDE.split(name)[0])
    last = lexicon["launcher"].hits(words)[-1:]
    if not last or last[0].term.value == "none":
        return False
    return all(hit.end < last[0].end for hit in lexicon["arms"].hits(words))


def is_one(name: str, lexicon: Lexicon) -> Term | None:
    """Finds the `head` of a name, unless it only mentions a weapon: a sword belt, a scroll of Shield."""
    words = tokens(_ASIDE.split(name)[0])
    hits = lexicon["arms"].hits(words)
    rest = words[hits[-1].end :] if hits else ()
    if hits and (hits[-1].term.own or hits[-1].term.translated or all(map(_FIGURE.fullmatch, rest))):
        return head(name, lexicon)
    return None


def quality(name: str, notes: str, lexicon: Lexicon) -> Term | None:
    """Finds an item's quality where it stands alone in the notes, or else in the name."""
    topic = lexicon["quality"]
    name, notes = (_IN_MATERIALS.sub("", _IN_OTHER_WAYS.sub("", written)) for written in (name, notes))
    found = [
        term
        for clause in clauses(re.sub(r"(?i)(?:^|(?<=quality)|(?<=;)) ?\(([^()]*)\)", r" \1", notes))
        if not any(term.value == "none" for term in topic.terms(clause))
        for part in ([clause] if topic.exactly(clause) else _LIST.split(_REMARK.sub("", clause)))
        if (term := _only_quality(part, lexicon))
    ]
    found = found or [each.term for each in qualifiers(name, "quality", lexicon) if each.is_plain]
    return max(found, key=lambda term: term.value == "very_fine", default=None)


def doubtful_quality(name: str, lexicon: Lexicon) -> Term | None:
    """Finds a quality that may be only part of a name: a Fine Toledo Sword, or a Cheap Shot Mace."""
    return next((each.term for each in qualifiers(_IN_OTHER_WAYS.sub("", name), "quality", lexicon)), None)


def quality_in_prose(prose: str, lexicon: Lexicon) -> Term | None:
    """Finds a quality that a sentence says a thing has: `The blade is of cheap quality`."""
    said = (tokens(found) for found in _IS_OF.findall(prose))
    hits = (hit for words in said for hit in lexicon["quality"].hits(words) if hit.start == 0)
    return next((hit.term for hit in hits if hit.term.value != "none"), None)


def _only_quality(part: str, lexicon: Lexicon) -> Term | None:
    """`Fine`, `Quality: Fine` or `Fine broadsword`; not `a fine gift`."""
    words = tokens(part)
    for hit in lexicon["quality"].hits(words):
        rest = tuple(word for word in (*words[: hit.start], *words[hit.end :]) if word not in _BESIDE_QUALITY)
        known = [*lexicon["arms"].hits(rest), *lexicon["material"].hits(rest)]
        unknown = len(rest) - sum(other.end - other.start for other in known)
        # One more word is allowed for `quality` in another language.
        allowed = 1 if hit.term.translated or hit.term.own else 0
        if unknown <= allowed:
            return hit.term
    return None


def material(name: str, notes: str, lexicon: Lexicon) -> Term | None:
    """Finds a material in a clause that names nothing else, or in the name. Prose mentions too many."""
    topic = lexicon["material"]
    in_name = (each.term for each in qualifiers(name, "material", lexicon) if each.is_plain)
    found = [*filter(None, map(topic.exactly, clauses(notes))), *in_name]
    return next((term for term in found if term.value != "none"), None)


def unbreakable(name: str, notes: str, lexicon: Lexicon) -> bool:
    """Tells whether a name or a short note says outright that the item can't break."""
    parts = [part for clause in trait_clauses(notes) for part in _LIST.split(clause)]
    is_in_name = any(each.is_plain for each in qualifiers(name, "durability", lexicon))
    for part in (
        name if is_in_name else "",
        *(part for part in parts if len(tokens(part)) <= _LONGEST_CLAIM),
    ):
        said = {term.value for term in lexicon["durability"].terms(without_title(part))}
        if said == {"unbreakable"}:
            return True
    return False


def may_be_unbreakable(name: str, lexicon: Lexicon) -> bool:
    """Tells whether a name has the word, though perhaps of something else, as `Unbreakable Vow` does."""
    return {each.term.value for each in qualifiers(name, "durability", lexicon)} == {"unbreakable"}
