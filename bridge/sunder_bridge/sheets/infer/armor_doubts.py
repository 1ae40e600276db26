"""Finds what a sheet says of a location's DR that is not applied, and where its clues disagree."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.armor_piece import ArmorPiece
from sunder_bridge.sheets.infer.hide import Hide
from sunder_bridge.sheets.infer.layers import Stratum, is_believable
from sunder_bridge.sheets.infer.natural_dr import NaturalDR
from sunder_bridge.sheets.parse.dr_text import DRNotes, has_third_figure, read_dr_notes
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.rows import LocationRow
from sunder_bridge.text.message import Message


class Doubt(NamedTuple):
    """A problem, with the field that it makes a guess of. Correcting that field ends it."""

    field: str
    problem: Problem


def in_the_box(row: LocationRow, remark: str, lexicon: Lexicon) -> Iterator[Doubt]:
    """Finds a DR that can't be read, or a remark after it that says more than the DR against crushing."""
    if not row.dr and row.written_dr:
        yield Doubt("dr", Problem(row.where, Message("sheet-bad_dr", written=row.written_dr)))
    elif has_third_figure(row.written_dr):
        yield Doubt("dr", Problem(row.where, Message("armor-remark_unread", written=row.written_dr)))
    elif remark:
        said = read_dr_notes("", f"DR {remark}", lexicon)
        if said.conditions or [kind for kind, _ in said.totals] != ["cr"]:
            yield Doubt("dr", Problem(row.where, Message("armor-remark_unread", written=row.written_dr)))


def unapplied(row: LocationRow, traits: Sequence[NaturalDR], in_notes: DRNotes) -> Iterator[Doubt]:
    """Finds DR that a location's traits or a stat block's notes give only some of the time."""
    for trait in traits:
        if trait.against and row.split.keys().isdisjoint(trait.against):
            field = "dr_crushing" if set(trait.against) == {"cr"} else "dr"
            yield Doubt(field, Problem(trait.name, Message("armor-limited")))
    for condition in in_notes.conditions if row.dr and row.dr.dr else ():
        yield Doubt("dr", Problem("DR", Message("armor-condition", written=repr(condition))))


def at_odds(pieces: Sequence[ArmorPiece], strata: Sequence[Stratum], hide: Hide) -> Iterator[Doubt]:
    """Finds where the pieces and traits do not come to the DR of the torso, whose figures are best known."""
    if hide.left_out:
        yield Doubt("dr", Problem(hide.left_out.name, Message("armor-trait_left_out")))
    for stratum in strata if pieces else ():
        piece, dr = stratum.piece, stratum.layer.dr
        if piece and stratum.is_known and not is_believable(piece, dr):
            yield Doubt("layers", Problem(piece.name, Message("armor-dr_differs", dr=dr)))
    worn = {stratum.material.value for stratum in strata}
    for piece in pieces:
        if piece.gives_dr and piece.family and piece.family.value not in worn:
            yield Doubt("dr", Problem(piece.name, Message("armor-piece_left_out")))
            return


def conditions(pieces: Sequence[ArmorPiece]) -> Iterator[Problem]:
    """Lists the DR that pieces give only some of the time."""
    for piece in pieces:
        for condition in piece.notes.conditions:
            yield Problem(piece.name, Message("armor-condition", written=repr(condition)))
