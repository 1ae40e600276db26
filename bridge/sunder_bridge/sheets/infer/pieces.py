"""Finds the armor among a sheet's equipment and notes, by the location that it covers."""

import re
from collections.abc import Sequence
from functools import cached_property

from sunder_bridge.sheets.infer.armor_piece import ArmorPiece, read_equipment, read_inserts, read_piece
from sunder_bridge.sheets.infer.armor_prose import armor_mentioned, dr_mentioned, says_flexible
from sunder_bridge.sheets.parse.dr_text import DRNotes
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import EquipmentRow

MAX_PIECES = 12
# What a location without a piece of its own is likely covered by.
_NEIGHBORS = {"hand": "arm", "foot": "leg", "face": "skull", "eye": "face", "neck": "skull"}
_FIRST_MODERN_TL = 6


class WornArmor:
    """The carried armor, by the location that it covers."""

    def __init__(
        self,
        carried: Sequence[EquipmentRow],
        notes: Sequence[str],
        lexicon: Lexicon,
        tech_level: int | None = None,
    ) -> None:
        self.is_modern = (tech_level or 0) >= _FIRST_MODERN_TL
        self._lexicon = lexicon
        self._notes = notes[:20]
        self._carried = carried
        self._pieces: dict[tuple[str, bool], list[ArmorPiece]] = {}
        for row in carried:
            piece = read_equipment(row, lexicon)
            # A bare `Armor` that holds other rows is a heading.
            if piece and row.count != 0 and not (row.is_container and not piece.named and not row.weight):
                for each in filter(None, (piece, read_inserts(row, piece, lexicon))):
                    for location in each.covers:
                        self._pieces.setdefault((location, row.equipped), []).append(each)
        for pieces in self._pieces.values():
            pieces.sort(key=lambda piece: piece.garment)

    def at(self, location: str, listed: str = "") -> list[ArmorPiece]:
        """Lists the armor worn on a location, or else the clothing. `listed` is what its own row names."""
        worn = self._pieces.get((location, True), [])[:MAX_PIECES]
        if any(piece.named and not piece.garment for piece in worn):
            worn = [piece for piece in worn if piece.named or not (piece.loose and piece.book)]
        worn = [piece for piece in worn if not piece.clothing] or worn
        if not listed:
            return worn
        names = re.split(r",(?! ?(?:light|medium|heavy|fine)\s*(?:,|$))", listed, flags=re.IGNORECASE)
        named = (read_piece(name.strip(), "", self._lexicon, on=location) for name in names[:MAX_PIECES])
        return (
            [piece for piece in worn if name_key(piece.name) in name_key(listed)]
            or [piece for piece in named if piece and piece.family]
            or worn
        )

    def near(self, location: str) -> list[ArmorPiece]:
        """Lists pieces that may explain DR which nothing worn there does."""
        stowed = self._pieces.get((location, False), [])[:MAX_PIECES]
        found = stowed or self.at(_NEIGHBORS.get(location, "torso")) or self.at("torso")
        if worn := [piece for piece in found if not piece.clothing]:
            return worn
        return self.mentioned(location) or self.mentioned("torso")

    def mentioned(self, location: str) -> list[ArmorPiece]:
        """Lists the armor on a location that is only in the notes, as a stat block's is."""
        return [piece for piece in self._mentioned if location in piece.covers]

    @cached_property
    def dr_in_notes(self) -> DRNotes:
        """What the notes say of the DR of one who has no armor among his equipment."""
        return DRNotes() if self._pieces else dr_mentioned(self._notes, self._lexicon)

    @cached_property
    def notes_say_tough_skin(self) -> bool:
        """Whether the notes call the DR Tough Skin."""
        return any(says_flexible(note, self._lexicon) for note in self._notes)

    @cached_property
    def _mentioned(self) -> list[ArmorPiece]:
        rows = () if self._pieces else self._carried[:40]
        prose = [*self._notes, *(row.notes for row in rows if row.equipped)]
        found = {piece.name: piece for note in prose for piece in armor_mentioned(note, self._lexicon)}
        return list(found.values())[:MAX_PIECES]
