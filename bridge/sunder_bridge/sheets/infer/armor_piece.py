"""Reads one piece of armor: what it is made of, what it covers, and the DR that it should give."""

import re
from collections.abc import Set
from typing import NamedTuple

from sunder_bridge.sheets.infer import book_armor
from sunder_bridge.sheets.infer.book_armor import BookPiece
from sunder_bridge.sheets.parse.dr_text import DRNotes, read_dr_notes
from sunder_bridge.sheets.parse.figures import clauses
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.rows import EquipmentRow

# What follows one of these is an extra or a title: `Plate Armor with Helmet`, `Mail of Piercing`.
_EXTRAS = re.compile(r" (?:with|w/|and|&|\+|of) ", re.IGNORECASE)
_LACKING = re.compile(r"\b(?:no|without|w/o|minus|except) [^,;()]*", re.IGNORECASE)
_LINED = re.compile(r"(?:helm|helmet|coif|bascinet), padded$", re.IGNORECASE)
_FACING = re.compile(r"\w+[- ](?:covered|lined|faced|backed|trimmed|wrapped|edged|clad)\b", re.IGNORECASE)
_PLAIN_LEATHER = {"boots", "shoes"}
_LEATHER_RANK = 4
TORSO = frozenset({"torso", "vitals", "groin"})
_TABLE_LOCATIONS = re.compile(r"\bDR:\d\S{0,8} +Locations?: ?([a-zA-Z ,]{1,80}?)(?= ?Notes?:|[^a-zA-Z ,]|$)")
_SUIT = TORSO | {"arm", "leg", "hand", "foot", "neck"}
_TABLE_WORDS: dict[str, Set[str]] = {
    "torso": {"torso", "vitals"},
    "body": TORSO | {"neck"},
    "limbs": {"arm", "leg"},
    "head": {"skull", "face", "eye"},
    "suit": _SUIT,
    "all": _SUIT | {"skull", "face", "eye"},
}


class ArmorPiece(NamedTuple):
    """One piece of armor or clothing, as far as its row describes it."""

    name: str
    covers: frozenset[str]
    family: Term | None
    named: bool
    """Whether the name gives one family, in words that we are sure of."""
    clothing: bool = False
    loose: bool = False
    """Whether it may be no armor at all: a hunting horn, a dinner plate, a thing of the right weight."""
    flexible: bool | None = None
    """As its row says."""
    notes: DRNotes = DRNotes()
    book: tuple[BookPiece, ...] = ()
    """The standard pieces that it may be."""
    garment: bool = False
    """It is named as a shirt or a suit of cloth or leather, and may give no DR at all."""
    modern: bool = False

    @property
    def bonus(self) -> int:
        """The DR that an enchantment or a lining adds."""
        return self.notes.bonus + bool(_LINED.search(self.name))

    @property
    def gives_dr(self) -> bool:
        """Whether it is surely armor, and so should show in the DR of what it covers."""
        return self.named and not (self.loose or self.garment) and min(self.own_drs, default=1) > 0

    @property
    def own_drs(self) -> tuple[int, ...]:
        """Each DR that its notes or the books give it. A sheet may count either figure of a split."""
        stated = self.notes.own
        lines = [stated] if stated else self.book
        figures = [line.dr for line in lines]
        if self.family and self.family.split not in ("", "crushing"):
            figures += [line.second for line in lines if line.second]
        if bonus := self.bonus:
            figures = [figure + bonus for figure in figures] + figures
        return tuple(dict.fromkeys(figures))


def read_equipment(row: EquipmentRow, lexicon: Lexicon) -> ArmorPiece | None:
    """Reads a row as armor, by its words and then by its weight, price and page."""
    piece = read_piece(row.name, row.notes, lexicon)
    if piece is None:
        return _by_figures_alone(row, lexicon)
    piece = piece._replace(modern=book_armor.is_modern(row.page))
    if "torso" not in piece.covers:
        return piece
    if piece.named:
        return piece._replace(book=book_armor.by_figures(row, piece.book) or _unless_unlike(row, piece))
    lines, groups = book_armor.by_figures(row), lexicon["family"].groups
    if piece.family and lexicon["family"].terms(row.name):
        alike = tuple(line for line in lines if groups[line.group].value == piece.family.value)
        # The figures bear out a word of another language.
        return piece._replace(book=alike, named=piece.family.translated) if alike else piece
    if lines and (book_armor.armor_books(row.page) or not piece.clothing):
        return piece._replace(family=groups[lines[0].group], book=lines, clothing=False, garment=False)
    return piece


def _unless_unlike(row: EquipmentRow, piece: ArmorPiece) -> tuple[BookPiece, ...]:
    """Plain `Leather Armor` is rigid in the Basic Set and flexible elsewhere, so the name is not enough."""
    line = piece.book[0] if len(piece.book) == 1 else None
    if not line or (line.group, line.words) != ("hard_leather", ""):
        return piece.book
    is_alike = row.weight == line.pounds or line.book in book_armor.armor_books(row.page)
    return piece.book if is_alike or not (row.weight or row.page) else ()


def _by_figures_alone(row: EquipmentRow, lexicon: Lexicon) -> ArmorPiece | None:
    """A row whose name is in a language that we lack."""
    if row.page and not book_armor.armor_books(row.page):
        return None
    lines = book_armor.by_figures(row)
    if not lines or lexicon["covers"].terms(row.name) or lexicon["arms"].terms(row.name):
        return None
    notes = read_dr_notes(row.name, row.notes, lexicon)
    flexible = _said_flexible(f"{row.name} {row.notes}", notes, lexicon)
    family = lexicon["family"].groups[lines[0].group]
    return ArmorPiece(row.name, TORSO, family, False, loose=True, flexible=flexible, notes=notes, book=lines)


def read_inserts(row: EquipmentRow, vest: ArmorPiece, lexicon: Lexicon) -> ArmorPiece | None:
    """Finds the trauma plates that a vest's name or notes say it may hold."""
    if not vest.family or vest.family.split != "ballistic":
        return None
    if not any(
        term.group in ("insert", "plate") for term in lexicon["family"].terms(f"{row.name} {row.notes}")
    ):
        return None
    insert = lexicon["family"].groups["insert"]
    return ArmorPiece(
        row.name, vest.covers & TORSO, insert, True, loose=True, book=book_armor.by_name("insert", "")
    )


def read_piece(name: str, notes: str, lexicon: Lexicon, *, on: str | None = None) -> ArmorPiece | None:
    """Reads a piece of armor, or gives None for other equipment. `on` is a location that it covers."""
    title = _LACKING.sub("", name)
    main, *extras = _EXTRAS.split(title)
    first = _read_piece(main, notes, lexicon, on) if extras else None
    piece = _read_piece(title, notes, lexicon, on)
    if first and not (first.clothing or first.loose) and (first.family or not piece):
        # Only a phrase such as `Mail and Plates` changes what the first words say.
        words, size = tokens(title), len(tokens(main))
        spans = any(hit.start < size < hit.end for hit in lexicon["family"].hits(words))
        covers = first.covers | (piece.covers if piece else frozenset())
        piece = piece if piece and spans else first._replace(covers=covers, notes=(piece or first).notes)
    return piece._replace(name=name) if piece else None


def _read_piece(name: str, notes: str, lexicon: Lexicon, on: str | None) -> ArmorPiece | None:
    parts = lexicon["covers"].terms(name)
    families = _materials(name, parts, lexicon)
    in_table = _table_locations(notes, lexicon)
    is_field = any(term.group == "force_field" for term in families)
    if any(part.group == "nothing" for part in parts) and not (is_field or in_table):
        return None
    if not (parts or families or on or in_table):
        return None
    remarks = clauses(notes)
    listed = [term for clause in remarks if (term := _body_part(clause, lexicon))]
    covers = {on} if on else in_table or _coverage(name, parts, listed, families, lexicon)
    if not covers or (not (on or in_table) and _is_something_else(name, lexicon)):
        return None
    described = [term for clause in remarks if (term := lexicon["family"].exactly(clause))]
    family = max(families or described, key=lambda term: (term.own, term.rank), default=None)
    implied = next((lexicon["family"].groups[part.family] for part in parts if part.family), None)
    if family and family.split == "ballistic" and implied and implied.firm:
        # A helmet of it is molded hard, and has one DR.
        family = lexicon["family"].groups["flak"]
    either = "or" in tokens(name) and len({term.value for term in families}) > 1
    dr_notes = read_dr_notes(name, notes, lexicon)
    material = family or implied
    # A shirt that has a DR is more than clothing.
    has_dr = bool(dr_notes.own or dr_notes.changes or dr_notes.totals)
    is_garment = not has_dr and bool(parts) and all(part.clothing or part.group == "suit" for part in parts)
    return ArmorPiece(
        name,
        frozenset(covers),
        material,
        named=not either and _is_named(name, family, implied, covers),
        clothing=is_garment and not families and all(part.clothing for part in parts),
        loose=not (on or in_table or listed or _is_worn(name, families, lexicon)),
        flexible=_said_flexible(f"{name} {notes}", dr_notes, lexicon),
        notes=dr_notes,
        book=book_armor.by_name(material.group, name) if material and not either else (),
        garment=is_garment and (material is None or material.group in ("cloth", "leather")),
    )


def _materials(name: str, parts: list[Term], lexicon: Lexicon) -> list[Term]:
    """Leaves out a lining or a facing, as in `Leather-Covered Steel Corselet`, if more is known."""
    name = name.rpartition(",")[0] if _LINED.search(name) else name
    unfaced = _FACING.sub("", name)
    under = lexicon["family"].terms(unfaced)
    if under or unfaced == name:
        return under
    is_plate = any(part.family == "full_plate" for part in parts)
    return [] if is_plate else lexicon["family"].terms(name)


def _is_named(name: str, family: Term | None, implied: Term | None, covers: set[str]) -> bool:
    if family is None:
        # Boots and shoes are leather unless they say otherwise.
        return implied is not None and set(tokens(name)) <= _PLAIN_LEATHER
    # A steel cuirass is plate, but steel armor may be mail.
    is_any_metal = family.group == "metal" and "torso" in covers and not (implied and implied.firm)
    return not (family.translated or family.weak or is_any_metal)


def _is_worn(name: str, families: list[Term], lexicon: Lexicon) -> bool:
    """Whether a name is that of something to wear, unlike `Horn` or `Uniform badge`."""
    words = tokens(re.split(r"[,(]", name)[0])
    hits = lexicon["covers"].hits(tokens(name))
    if families:
        return bool(hits) or any(term.alone or term.covers for term in families)
    return any(hit.term.group != "suit" or hit.end >= len(words) for hit in hits)


def _table_locations(notes: str, lexicon: Lexicon) -> set[str]:
    """GCA writes `DR:2 Locations: torso, groin` in a piece's notes."""
    found = _TABLE_LOCATIONS.search(notes)
    places: set[str] = set()
    for word in tokens(found[1]) if found else ():
        term = lexicon["location"].exactly(word)
        places |= _TABLE_WORDS.get(word) or ({term.value} if term else set())
    return places


def _said_flexible(written: str, notes: DRNotes, lexicon: Lexicon) -> bool | None:
    if notes.own and (notes.own.flexible or notes.from_table):
        return notes.own.flexible
    stiffness = lexicon["stiffness"].first(written)
    return stiffness.value == "flexible" if stiffness else None


def _body_part(clause: str, lexicon: Lexicon) -> Term | None:
    part = lexicon["covers"].exactly(clause) or lexicon["covers"].exactly(f"{clause} armor")
    return part if part and part.covers else None


def _coverage(
    name: str, parts: list[Term], listed: list[Term], families: list[Term], lexicon: Lexicon
) -> set[str]:
    exact = [part for part in (*parts, *listed) if part.covers and not part.weak]
    if chosen := exact or [term for term in families if term.covers] or parts:
        return {location for part in chosen for location in part.covers}
    # `Plate, Heavy` is armor, and a dinner plate or a bolt of cloth is not.
    words = tokens(name)
    known = (hit for topic in ("family", "grade") for hit in lexicon[topic].hits(words))
    is_graded = set(words) <= {word for hit in known for word in words[hit.start : hit.end]} and (
        bool(lexicon["grade"].terms(name))
        or len(families) > 1
        or all(family.rank >= _LEATHER_RANK for family in families)
    )
    return set(TORSO) if is_graded or any(family.alone for family in families) else set()


def _is_something_else(name: str, lexicon: Lexicon) -> bool:
    """A hand axe, a boot knife or a body shield."""
    words = tokens(name)
    arms = [hit for hit in lexicon["arms"].hits(words) if hit.term.value not in ("natural", "none")]
    worn = (hit for topic in ("covers", "family") for hit in lexicon[topic].hits(words))
    return bool(arms) and arms[-1].end > max(hit.end for hit in worn)
