"""Finds the armor among a sheet's equipment: what each piece is made of, and what it covers."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from sunder_bridge.sheets.parse.figures import clauses, plain, resistance, stated
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.rows import EquipmentRow
from sunder_rules import DamageType

_TYPES: dict[str, tuple[DamageType, ...]] = {
    "cr": ("cr",),
    "cut": ("cut",),
    "imp": ("imp",),
    "pi": ("pi-", "pi", "pi+", "pi++"),
    "burn": ("burn",),
}
_TYPE = re.compile(r"\b(cr(?=ush|\b)|cut|imp(?=al|\b)|pi(?=erc|\b)|burn)")
_VERSUS = re.compile(
    r"(?:(?P<before>[+-]?\d{1,3}) ?dr|dr ?(?:is |of |only )?(?P<after>[+-]?\d{1,3})) ?(?:only )?"
    r"(?:vs\.?|versus|against) (?P<types>[^;.]{2,60})"
)
_SPLIT = re.compile(r"\bdr ?:? ?(\d{1,3} ?(?:/ ?\d{1,3} ?\*?|\*))")
# What follows one of these is an extra or a title: `Plate Armor with Helmet`, `Mail of Piercing`.
_EXTRAS = re.compile(r" (?:with|w/|and|&|\+|of) ", re.IGNORECASE)
_LACKING = re.compile(r"\b(?:no|without|w/o|minus|except) [^,;()]*", re.IGNORECASE)
_FILLER = ("a", "an", "in", "of", "dr")
MAX_PIECES = 12
# What a location without a piece of its own is likely covered by.
_NEIGHBORS = {"hand": "arm", "foot": "leg", "face": "skull", "eye": "face", "neck": "skull"}
_LEATHER_RANK = 4
_TORSO = frozenset({"torso", "vitals", "groin"})


class ArmorPiece(NamedTuple):
    """One piece of armor or clothing, as far as its name and notes describe it."""

    name: str
    covers: frozenset[str]
    family: Term | None
    named: bool
    """Whether the name gives one family, in words that we are sure of."""
    clothing: bool
    loose: bool
    """Whether the name is only a material's, and so may be a hunting horn or a dinner plate."""
    flexible: bool | None
    dr: int | None
    changes: tuple[tuple[DamageType, int], ...]
    """DR gained or lost against a type of damage."""
    totals: tuple[tuple[DamageType, int], ...]
    """The piece's whole DR against a type of damage."""


class WornArmor:
    """The carried armor, by the location that it covers."""

    def __init__(self, carried: Sequence[EquipmentRow], notes: Sequence[str], lexicon: Lexicon) -> None:
        self.has_equipment = bool(carried)
        self._lexicon = lexicon
        self._prose = [*notes[:20], *(row.notes for row in carried[:40] if row.equipped)]
        self._pieces: dict[tuple[str, bool], list[ArmorPiece]] = {}
        for row in carried:
            piece = read_piece(row.name, row.notes, lexicon)
            # A bare `Armor` that holds other rows is a heading.
            if piece and row.count != 0 and not (row.is_container and not piece.named):
                for location in piece.covers:
                    self._pieces.setdefault((location, row.equipped), []).append(piece)

    def at(self, location: str) -> list[ArmorPiece]:
        """Lists the armor worn on a location, or else the clothing."""
        worn = self._pieces.get((location, True), [])[:MAX_PIECES]
        return [piece for piece in worn if not piece.clothing] or worn

    def near(self, location: str) -> list[ArmorPiece]:
        """Lists pieces that may explain DR which nothing worn there does."""
        stowed = self._pieces.get((location, False), [])[:MAX_PIECES]
        found = stowed or self.at(_NEIGHBORS.get(location, "torso")) or self.at("torso")
        if worn := [piece for piece in found if not piece.clothing]:
            return worn
        there = [piece for piece in self._mentioned if location in piece.covers]
        return there or [piece for piece in self._mentioned if "torso" in piece.covers]

    @cached_property
    def _mentioned(self) -> list[ArmorPiece]:
        """Armor that is only in the notes, as a stat block's is."""
        found = (
            read_piece(phrase, "", self._lexicon)
            for note in self._prose
            for clause in clauses(note)
            for phrase in _worn_in(clause, self._lexicon)
        )
        worn = (piece for piece in found if piece and piece.family and not (piece.clothing or piece.loose))
        return list(worn)[:MAX_PIECES]


def _worn_in(clause: str, lexicon: Lexicon) -> list[str]:
    """`Wears rusty mail` and `Gear: axe, mail shirt`; not `its claws tear through plate armor`."""
    cues = {term.value for term in lexicon["wearing"].terms(clause)}
    if "no" in cues:
        return []
    phrases = []
    for part in re.split(r"[,:]| and | over ", clause):
        words = tokens(part)
        start = max((hit.end for hit in lexicon["wearing"].hits(words)), default=0)
        said = tuple(word for word in words[start:] if word not in _FILLER and not word.isdigit())
        if len(_unknown(said, lexicon, "family", "covers", "material", "grade")) <= (3 if cues else 0):
            is_material = cues and lexicon["family"].hits(said) and not lexicon["covers"].hits(said)
            phrases.append(" ".join((*said, "armor") if is_material else said))
    return phrases


def _unknown(words: tuple[str, ...], lexicon: Lexicon, *topics: str) -> set[str]:
    hits = (hit for topic in topics for hit in lexicon[topic].hits(words))
    return set(words) - {word for hit in hits for word in words[hit.start : hit.end]}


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
        piece = piece if piece and spans else first._replace(covers=covers)
    return piece._replace(name=name) if piece else None


def _read_piece(name: str, notes: str, lexicon: Lexicon, on: str | None) -> ArmorPiece | None:
    parts = lexicon["covers"].terms(name)
    families = lexicon["family"].terms(name)
    if not (parts or families or on) or any(part.group == "nothing" for part in parts):
        return None
    listed = [term for clause in clauses(notes) if (term := _body_part(clause, lexicon))]
    covers = {on} if on else _coverage(name, parts, listed, families, lexicon)
    if not covers or (not on and _is_something_else(name, lexicon)):
        return None
    described = [term for clause in clauses(notes) if (term := lexicon["family"].exactly(clause))]
    family = max(families or described, key=lambda term: (term.own, term.rank), default=None)
    implied = next((lexicon["family"].groups[part.family] for part in parts if part.family), None)
    either = "or" in tokens(name) and len({term.value for term in families}) > 1
    written = plain(f"{name}; {notes}")
    split = resistance(found[1]) if (found := _SPLIT.search(written)) else None
    changes, totals = _versus(written)
    if split and split.second is not None:
        totals.setdefault("cr", split.second)
    stiffness = lexicon["stiffness"].first(f"{name} {notes}")
    return ArmorPiece(
        name,
        frozenset(covers),
        family or implied,
        named=family is not None and not family.translated and not either,
        clothing=not families and bool(parts) and all(part.clothing for part in parts),
        loose=not (on or parts or listed or any(term.alone for term in families)),
        flexible=stiffness.value == "flexible" if stiffness else (split.flexible or None) if split else None,
        dr=split.dr if split else stated(name, notes).get("dr"),
        changes=tuple(changes.items()),
        totals=tuple(totals.items()),
    )


def _body_part(clause: str, lexicon: Lexicon) -> Term | None:
    return lexicon["covers"].exactly(clause) or lexicon["covers"].exactly(f"{clause} armor")


def _coverage(
    name: str, parts: list[Term], listed: list[Term], families: list[Term], lexicon: Lexicon
) -> set[str]:
    exact = [part for part in (*parts, *listed) if not part.weak]
    if chosen := exact or parts:
        return {location for part in chosen for location in part.covers}
    # `Plate, Heavy` is armor, and a dinner plate or a bolt of cloth is not.
    is_graded = not _unknown(tokens(name), lexicon, "family", "grade") and (
        bool(lexicon["grade"].terms(name))
        or len(families) > 1
        or all(family.rank >= _LEATHER_RANK for family in families)
    )
    return set(_TORSO) if is_graded or any(family.alone for family in families) else set()


def _is_something_else(name: str, lexicon: Lexicon) -> bool:
    """A hand axe, a boot knife or a body shield."""
    words = tokens(name)
    arms = [hit for hit in lexicon["arms"].hits(words) if hit.term.value not in ("natural", "none")]
    worn = [*lexicon["covers"].hits(words), *lexicon["family"].hits(words)]
    return bool(arms) and arms[-1].end > max(hit.end for hit in worn)


def _versus(written: str) -> tuple[dict[DamageType, int], dict[DamageType, int]]:
    changes: dict[DamageType, int] = {}
    totals: dict[DamageType, int] = {}
    for found in _VERSUS.finditer(written):
        amount = found["before"] or found["after"]
        for word in _TYPE.findall(found["types"]):
            (changes if amount[0] in "+-" else totals).update(dict.fromkeys(_TYPES[word], int(amount)))
    return changes, totals
