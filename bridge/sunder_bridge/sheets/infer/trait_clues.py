"""Guesses at traits that no row names in known words: by page and cost, or from a stat block's notes."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from sunder_bridge.sheets.infer.injury_traits import TOLERATED
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.page_refs import page_refs
from sunder_bridge.sheets.parse.remarks import significant, without_markup
from sunder_bridge.sheets.rows import TraitRow

_TOLERANCE_POINTS = {100: "Diffuse", 40: "Homogenous", 20: "Unliving"}
_MISSING_PART_POINTS = 5
_REDUCTION_POINTS = {50: 2, 75: 3, 100: 4}
# Traits with no level, by book, page and cost.
_BY_COST = {
    ("B", 59, 10): "High Pain Threshold",
    ("B", 136, -50): "Fragile (Unnatural)",
    ("B", 137, -50): "Fragile (Unnatural)",
    ("B", 89, 150): "Supernatural Durability",
    **{("P", 53, points): f"Damage Reduction {level}" for points, level in _REDUCTION_POINTS.items()},
}
# Traits with levels, by book, page and the cost of one.
_BY_LEVEL = {("B", 58, 2): "Hard to Kill", ("B", 59, 2): "Hard to Subdue", ("B", 95, 50): "Unkillable"}
_MULTIPLIER = re.compile(r"[xх×] ?[2-4]\b")
_LEADING_VERBS = re.compile(r"^\s*(?:(?:it|he|she|they|is|are|has|have|and)\s+)*", re.IGNORECASE)
_IN_NOTES = TOLERATED | {
    "injury_tolerance",
    "fragile",
    "unnatural",
    "high_pain_threshold",
    "low_pain_threshold",
}
_LONGEST_CLAUSE = 10


def is_dr_by_page(row: TraitRow, level: int | None, lexicon: Lexicon) -> bool:
    """Tells whether a row is Damage Resistance, the only trait on its pages that has levels."""
    is_there = any(page in (("B", 46), ("B", 47)) for page in page_refs(row.page))
    return is_there and bool(level) and not row.is_container and not lexicon["neighbor"].terms(row.name)


def by_page(row: TraitRow, level: int | None, lexicon: Lexicon) -> TraitRow | None:
    """Names in English the trait that has a row's page and cost."""
    points = row.points
    if not points or row.is_container or not row.page or lexicon["neighbor"].terms(row.name):
        return None
    for book, page in page_refs(row.page):
        if level and (name := _BY_LEVEL.get((book, page, points // level))) and points % level == 0:
            return TraitRow(name=name, level=level)
        if (name := _BY_COST.get((book, page, points))) and (not level or book == "P"):
            return TraitRow(name=name)
        if (book, page) == ("B", 60) and not level and points % _MISSING_PART_POINTS == 0:
            kind = next((kind for cost, kind in _TOLERANCE_POINTS.items() if points >= cost), None)
            return TraitRow(name=kind) if kind else None
        if (book, page) == ("B", 161) and points < 0 and _MULTIPLIER.search(f"{row.name} {row.notes}"):
            source = re.sub(r"^[^(,:]*[(,:]?", "", row.name).rstrip(")")
            return replace(row, name=f"Vulnerability ({source})" if source else "Vulnerability")
    return None


def tolerance_by_cost(row: TraitRow, found: Set[str]) -> TraitRow | None:
    """Names the kind of Injury Tolerance that a row has paid for, but does not name."""
    if row.is_container or found & {"diffuse", "homogeneous", "unliving", "damage_reduction"}:
        return None
    kind = _TOLERANCE_POINTS.get((row.points or 0) - _MISSING_PART_POINTS * len(found & TOLERATED))
    return TraitRow(name=kind) if kind else None


def in_notes(notes: Sequence[str], lexicon: Lexicon) -> Iterator[TraitRow]:
    """Finds clauses that say no more than a trait's name, as in `Traits: Unliving; No Brain`."""
    for note in notes[:20]:
        for clause in re.split(r"[;.:!?,](?![^()]{0,200}\))", without_markup(note)):
            name = _LEADING_VERBS.sub("", clause).strip()
            if len(tokens(name)) <= _LONGEST_CLAUSE and _is_a_trait(name, lexicon):
                yield TraitRow(name=name)


def _is_a_trait(name: str, lexicon: Lexicon) -> bool:
    words = tokens(name)
    hits = lexicon["trait"].hits(words)
    if not hits or hits[0].start or words in (("it",), ("fragile",), ("unnatural",)):
        return False
    if hits[0].term.value == "vulnerability":
        return bool(_MULTIPLIER.search(name))
    rest = [word for at, word in enumerate(words) if not any(hit.start <= at < hit.end for hit in hits)]
    return {hit.term.value for hit in hits} <= _IN_NOTES and set(significant(" ".join(rest), lexicon)) <= {
        "and"
    }
