"""The figures of the books' standard armor, by which a piece is known and a location's DR is shared."""

from collections.abc import Sequence
from fractions import Fraction
from math import isclose
from typing import NamedTuple

from sunder_bridge.sheets.parse.lexicon import tokens
from sunder_bridge.sheets.parse.page_refs import page_refs
from sunder_bridge.sheets.rows import EquipmentRow


class BookPiece(NamedTuple):
    """One line of an armor table. The weight, price and book are those of a piece for the torso."""

    group: str
    """Its material, as a group of the vocabulary's families."""
    words: str
    """What tells it from others of that material."""
    dr: int
    second: int | None
    flexible: bool
    pounds: float = 0
    dollars: int = 0
    book: str = ""


_FLEXIBLE, _RIGID = True, False
_BOOK = (
    BookPiece("cloth", "", 1, None, _FLEXIBLE, 6, 30, "B"),
    BookPiece("cloth", "padded", 1, None, _FLEXIBLE, 6, 50, "LT"),
    BookPiece("cloth", "layered light", 2, None, _FLEXIBLE, 12, 150, "LT"),
    BookPiece("cloth", "layered medium", 3, None, _RIGID, 20, 350, "LT"),
    BookPiece("cloth", "layered heavy", 4, None, _RIGID, 28, 600, "LT"),
    BookPiece("padding", "", 1, None, _FLEXIBLE, 3, 160, "LT"),
    BookPiece("stiff_fiber", "cane", 1, None, _RIGID, 12, 35, "LT"),
    BookPiece("stiff_fiber", "straw", 2, None, _RIGID, 20, 50, "LT"),
    BookPiece("stiff_fiber", "wood", 3, None, _RIGID, 30, 100, "LT"),
    BookPiece("leather", "fur", 1, None, _FLEXIBLE, 2, 25, "B"),
    BookPiece("leather", "jacket", 1, None, _FLEXIBLE, 4, 50, "B"),
    BookPiece("leather", "buff", 2, None, _FLEXIBLE, 16, 210, "B"),
    BookPiece("leather", "pants", 1, None, _FLEXIBLE),
    BookPiece("leather", "leggings", 1, None, _FLEXIBLE),
    BookPiece("leather", "cap", 1, None, _FLEXIBLE),
    BookPiece("leather", "gloves", 2, None, _FLEXIBLE),
    BookPiece("leather", "boots", 2, None, _FLEXIBLE),
    BookPiece("leather", "shoes", 1, None, _FLEXIBLE),
    BookPiece("leather", "light", 0, None, _FLEXIBLE),
    BookPiece("leather", "light", 1, None, _FLEXIBLE),
    BookPiece("leather", "medium", 2, None, _FLEXIBLE, 12, 100, "LT"),
    BookPiece("leather", "heavy", 3, None, _RIGID, 20, 200, "LT"),
    BookPiece("leather", "layered light", 2, None, _FLEXIBLE, 15, 120, "LT"),
    BookPiece("leather", "layered medium", 3, None, _RIGID, 26, 220, "LT"),
    BookPiece("leather", "layered heavy", 4, None, _RIGID, 35, 525, "LT"),
    BookPiece("hard_leather", "", 2, None, _RIGID, 10, 100, "B"),
    BookPiece("hard_leather", "hardened", 2, None, _RIGID),
    BookPiece("hard_leather", "light", 1, None, _FLEXIBLE),
    BookPiece("hard_leather", "medium", 2, None, _FLEXIBLE),
    BookPiece("hard_leather", "heavy", 2, None, _RIGID),
    BookPiece("hard_leather", "heavy", 3, None, _RIGID),
    BookPiece("hard_leather", "hardened medium", 2, None, _RIGID, 15, 125, "LT"),
    BookPiece("hard_leather", "hardened heavy", 3, None, _RIGID, 25, 250, "LT"),
    BookPiece("hard_leather", "horn", 3, None, _RIGID, 25, 250, "LT"),
    BookPiece("mail", "", 4, 2, _FLEXIBLE, 16, 150, "B"),
    BookPiece("mail", "hauberk", 4, 2, _FLEXIBLE, 25, 230, "B"),
    BookPiece("mail", "double", 5, 3, _FLEXIBLE, 44, 520, "B"),
    BookPiece("mail", "light", 3, 1, _FLEXIBLE, 12, 500, "LT"),
    BookPiece("mail", "fine", 4, 2, _FLEXIBLE, 15, 900, "LT"),
    BookPiece("mail", "heavy", 5, 3, _FLEXIBLE, 18, 1200, "LT"),
    BookPiece("pieced", "jousting", 6, None, _RIGID, 30, 1500, "LT"),
    BookPiece("pieced", "mail plates", 5, 4, _RIGID, 20, 1000, "LT"),
    BookPiece("pieced", "jack", 3, 2, _RIGID, 18, 300, "LT"),
    BookPiece("pieced", "segmentata", 5, None, _RIGID, 26, 680, "B"),
    BookPiece("pieced", "laminate", 5, None, _RIGID, 30, 900, "B"),
    BookPiece("pieced", "segmented light", 3, None, _RIGID, 16, 600, "LT"),
    BookPiece("pieced", "segmented medium", 4, None, _RIGID, 24, 900, "LT"),
    BookPiece("pieced", "segmented heavy", 5, None, _RIGID, 32, 1200, "LT"),
    BookPiece("pieced", "brigandine light", 3, None, _RIGID, 10, 900, "LT"),
    BookPiece("pieced", "brigandine heavy", 5, None, _RIGID, 20, 1800, "LT"),
    BookPiece("pieced", "scale", 4, None, _RIGID, 35, 420, "B"),
    BookPiece("pieced", "scale light", 3, None, _RIGID, 15, 150, "B"),
    BookPiece("scale", "", 4, None, _RIGID),
    BookPiece("scale", "light", 3, 2, _RIGID, 16, 320, "LT"),
    BookPiece("scale", "medium", 4, 3, _RIGID, 28, 550, "LT"),
    BookPiece("scale", "heavy", 5, None, _RIGID, 40, 1100, "LT"),
    BookPiece("metal", "bronze breastplate", 4, None, _RIGID, 20, 400, "B"),
    BookPiece("metal", "bronze corselet", 5, None, _RIGID, 40, 1300, "B"),
    BookPiece("metal", "steel breastplate", 5, None, _RIGID, 18, 500, "B"),
    BookPiece("metal", "steel corselet", 6, None, _RIGID, 35, 1300, "B"),
    BookPiece("metal", "heavy steel corselet", 7, None, _RIGID, 45, 2300, "B"),
    BookPiece("full_plate", "pot", 4, None, _RIGID),
    BookPiece("full_plate", "legionary", 4, None, _RIGID),
    BookPiece("full_plate", "barrel", 6, None, _RIGID),
    BookPiece("full_plate", "greathelm", 7, None, _RIGID),
    BookPiece("plate", "", 6, None, _RIGID),
    BookPiece("plate", "light", 3, None, _RIGID, 8, 1000, "LT"),
    BookPiece("plate", "medium", 6, None, _RIGID, 20, 2500, "LT"),
    BookPiece("plate", "heavy", 7, None, _RIGID),
    BookPiece("plate", "heavy", 9, None, _RIGID, 32, 4000, "LT"),
    BookPiece("flak", "", 7, None, _RIGID, 20, 500, "B"),
    BookPiece("ballistic", "frag", 5, 2, _FLEXIBLE, 9, 350, "B"),
    BookPiece("ballistic", "fragmentation", 5, 2, _FLEXIBLE, 8.5, 350, "HT"),
    BookPiece("ballistic", "ballistic", 8, 2, _FLEXIBLE, 2, 400, "B"),
    BookPiece("ballistic", "ballistic suit", 12, 4, _FLEXIBLE, 6, 1000, "B"),
    BookPiece("ballistic", "tactical", 12, 5, _FLEXIBLE, 9, 900, "B"),
    BookPiece("ballistic", "tactical suit", 20, 10, _FLEXIBLE, 15, 3000, "B"),
    BookPiece("ballistic", "concealable", 8, 2, _FLEXIBLE),
    BookPiece("ballistic", "concealable", 12, 5, _FLEXIBLE, 2, 1000, "HT"),
    BookPiece("ballistic", "assault", 12, 5, _FLEXIBLE, 8, 900, "HT"),
    BookPiece("ballistic", "advanced", 35, 5, _FLEXIBLE, 17, 4600, "HT"),
    BookPiece("ballistic", "reflex", 12, 4, _FLEXIBLE, 2, 300, "UT"),
    BookPiece("ballistic", "reflex tactical", 18, 7, _FLEXIBLE, 9, 900, "UT"),
    BookPiece("ballistic", "reflex tacsuit", 20, 10, _FLEXIBLE, 15, 3000, "UT"),
    BookPiece("ballistic", "nanoweave", 18, 6, _FLEXIBLE, 2, 300, "UT"),
    BookPiece("ballistic", "nanoweave tactical", 24, 10, _FLEXIBLE, 9, 900, "UT"),
    BookPiece("ballistic", "nanoweave tacsuit", 30, 15, _FLEXIBLE, 15, 3000, "UT"),
    BookPiece("ballistic", "monocrys", 24, 8, _FLEXIBLE, 2, 300, "UT"),
    BookPiece("ballistic", "monocrys tacsuit", 40, 20, _FLEXIBLE, 15, 3000, "UT"),
    BookPiece("bioplas", "", 15, 5, _FLEXIBLE),
    BookPiece("ablative", "", 24, 4, _FLEXIBLE),
    BookPiece("ablative", "nanoplas", 36, 6, _FLEXIBLE),
    BookPiece("ablative", "reflec", 20, 0, _FLEXIBLE),
    BookPiece("sealed_suit", "vacc", 6, None, _FLEXIBLE),
    BookPiece("sealed_suit", "skinsuit", 2, None, _FLEXIBLE),
    BookPiece("sealed_suit", "energy cloth", 30, None, _FLEXIBLE),
    *(BookPiece("insert", "", dr, None, _RIGID) for dr in (20, 23, 25, 34, 46, 69)),
    *(BookPiece("hardsuit", "clamshell", dr, None, _RIGID) for dr in (30, 45, 60)),
    BookPiece("hardsuit", "hardsuit", 50, 30, _RIGID),
    BookPiece("hardsuit", "hardsuit", 75, 45, _RIGID),
    BookPiece("hardsuit", "battlesuit", 70, 50, _RIGID),
    BookPiece("hardsuit", "commando", 105, 75, _RIGID),
)
_ROUNDING = 0.03
"""Of a weight that has been through kilograms."""
_MODERN_BOOKS = {"HT", "UT", "ACT1", "BT"}
_ARMOR_PAGES = {"B": range(282, 287), "LT": range(100, 114), "HT": range(64, 76), "UT": range(170, 188)}


def by_name(group: str, name: str) -> tuple[BookPiece, ...]:
    """Finds the lines for a material that say most of what a name says."""
    words = set(tokens(name))
    lines = [line for line in _BOOK if line.group == group and words.issuperset(line.words.split())]
    most = max((len(line.words.split()) for line in lines), default=0)
    return tuple(line for line in lines if len(line.words.split()) == most)


def by_figures(row: EquipmentRow, among: Sequence[BookPiece] = _BOOK) -> tuple[BookPiece, ...]:
    """Finds the lines that agree with at least two of a row's weight, price and page, whatever its name."""
    if not row.page and not (row.weight and row.price):
        return ()
    books = armor_books(row.page)
    pounds, cents = float(row.weight or Fraction(0)), row.price
    scores = [
        isclose(line.pounds, pounds, rel_tol=_ROUNDING) + (line.dollars * 100 == cents) + (line.book in books)
        if line.book
        else 0
        for line in among
    ]
    best = max(2, *scores) if scores else 2
    return tuple(line for line, score in zip(among, scores, strict=True) if score == best)


def is_modern(page: str) -> bool:
    """Tells whether a page reference is to a book of modern or future gear."""
    return any(book in _MODERN_BOOKS for book, _ in page_refs(page))


def armor_books(page: str) -> set[str]:
    """Names the books whose armor tables a page reference points to."""
    return {
        "LT" if book == "LTIA" else book
        for book, number in page_refs(page)
        if book == "LTIA" or number in _ARMOR_PAGES.get(book, ())
    }
