"""Shares one hit location's DR among what is worn there and the body under it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, cast

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.armor_piece import ArmorPiece, read_piece
from sunder_bridge.sheets.infer.layers import (
    Outfit,
    Stratum,
    exact_shares,
    is_believable,
    usable,
    worn_layers,
)
from sunder_bridge.sheets.infer.natural_dr import NaturalDR, natural_layers
from sunder_bridge.sheets.infer.pieces import WornArmor
from sunder_bridge.sheets.infer.split_dr import against_crushing, read_split
from sunder_bridge.sheets.parse.dr_text import read_dr_notes, remark_after_dr
from sunder_bridge.sheets.parse.figures import Resistance
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.rows import LocationRow
from sunder_bridge.text.message import Message
from sunder_rules import Layer, Location

SKULL_DR = 2
_FIELDS = ("dr", "dr_crushing", "natural", "family", "flexible", "layers")
_NO_DR = Resistance(0, None, flexible=False)


class _Body(NamedTuple):
    layers: list[Layer]
    guessed: list[str]
    left_out: NaturalDR | None
    """A trait that the location's DR is too low to hold."""


class _Doubt(NamedTuple):
    field: str
    problem: Problem


@dataclass(frozen=True, slots=True)
class LocationReader:
    """What the whole sheet has to say about the armor on any one location."""

    lexicon: Lexicon
    worn_armor: WornArmor
    natural_dr: Sequence[NaturalDR]
    barest: int
    """The least DR on the body, which is the most that a hide can be giving."""
    problems: list[Problem]

    def armor(self, row: LocationRow, armor_id: str, location: str, fixes: Mapping[str, str]) -> Armor:
        """Splits a row's DR into layers, and adds to `problems` what it drops or finds at odds."""
        total = row.dr or _NO_DR
        dr = int(fixes.get("dr", total.dr))
        remark = remark_after_dr(row.written_dr) if row.dr else ""
        remarked = read_piece(remark, "", self.lexicon, on=location) if remark else None
        remarked = remarked if remarked and remarked.family else None
        pieces = [remarked] if remarked else self.worn_armor.at(location, row.armor)
        body = self._body(row, location, dr, pieces, fixes)
        worn_dr = dr - sum(layer.dr for layer in body.layers)
        there = usable(worn_dr, pieces)
        outfit = Outfit(
            there or (self.worn_armor.near(location) if worn_dr else ()),
            bool(there),
            self.worn_armor.is_modern,
            _gap(row, self.worn_armor.is_modern),
            total.flexible,
        )
        strata = worn_layers(worn_dr, outfit, fixes, self.lexicon)
        split = read_split(row, total, strata, self.worn_armor.dr_in_notes)
        layers = [*(stratum.layer for stratum in strata), *body.layers]
        guessed = [*body.guessed, *(field for stratum in strata for field in stratum.guessed)]
        doubts = [
            *self._unread(row, "" if remarked else remark),
            *self._unapplied(row, location),
            *_at_odds(location, outfit, strata, body, fixes),
        ]

        if layers and "flexible" in fixes:
            layers[0] = layers[0]._replace(flexible=fixes["flexible"] == "yes")
        elif layers and (total.flexible or self._says_flexible(remark)):
            at_odds = _starred(layers, strata, split.layer)
            doubts += [] if "family" in fixes else at_odds
            guessed = [field for field in guessed if field != "flexible" or len(strata) > 1]
        crushing = int(fixes.get("dr_crushing", dr + split.changes.get("cr", 0)))
        open_doubts = [doubt for doubt in doubts if doubt.field not in fixes]
        self.problems.extend(doubt.problem for doubt in open_doubts)
        if not split.guessed or not all(field in fixes for field in split.guessed):
            self.problems.extend(split.problems)
        self.problems.extend(_conditions(there))
        guessed += [*split.guessed, *(doubt.field for doubt in open_doubts)]
        return Armor(
            armor_id,
            row.where,
            cast(Location, location),
            tuple(against_crushing(layers, crushing, split.layer)),
            tuple((kind, change) for kind, change in split.changes.items() if change and kind != "cr"),
            tuple(field for field in _FIELDS if field in guessed and field not in fixes),
            tuple(fixes),
            split_layer=split.layer,
        )

    def _says_flexible(self, remark: str) -> bool:
        return any(term.value == "flexible" for term in self.lexicon["stiffness"].terms(remark))

    def _unread(self, row: LocationRow, remark: str) -> Iterator[_Doubt]:
        if not row.dr and row.written_dr:
            yield _Doubt("dr", Problem(row.where, Message("sheet-bad_dr", written=row.written_dr)))
        elif remark and not self._says_flexible(remark):
            said = read_dr_notes("", f"DR {remark}", self.lexicon)
            if said.conditions or [kind for kind, _ in said.totals] != ["cr"]:
                yield _Doubt("dr", Problem("DR", Message("armor-remark_unread", written=row.written_dr)))

    def _unapplied(self, row: LocationRow, location: str) -> Iterator[_Doubt]:
        """DR that a trait or a stat block's notes give only some of the time."""
        for trait in self.natural_dr:
            if trait.against and trait.covers(location) and row.split.keys().isdisjoint(trait.against):
                field = "dr_crushing" if set(trait.against) == {"cr"} else "dr"
                yield _Doubt(field, Problem(trait.name, Message("armor-limited")))
        for condition in self.worn_armor.dr_in_notes.conditions if row.dr and row.dr.dr else ():
            yield _Doubt("dr", Problem("DR", Message("armor-condition", written=repr(condition))))

    def _body(
        self, row: LocationRow, location: str, dr: int, pieces: list[ArmorPiece], fixes: Mapping[str, str]
    ) -> _Body:
        """The body's own layers, and what of them the sheet does not account for."""
        skull = min(dr, SKULL_DR) if location == "skull" else 0
        room = dr - skull
        covering = [each for each in self.natural_dr if each.covers(location)]
        if location == "eye" and not pieces:
            # A sheet may give a hide to the eyes too.
            covering = covering or [each for each in self.natural_dr if each.dr == dr]
        traits = [each for each in covering if not each.limited]
        if sum(each.dr or 0 for each in traits) > min(room, self.barest):
            # A page reference may also be that of a spell or a power that is not in use.
            traits = [
                each for each in traits if not each.by_page or (each.locations and (each.dr or 0) <= room)
            ]
        full = sum(each.dr or 0 for each in traits)
        amount = known = self._hide(room, full, pieces)
        is_tough_skin = self._says_flexible(remark_after_dr(row.written_dr))
        if "natural" in fixes:
            skull = min(skull, int(fixes["natural"]))
            amount = min(dr, int(fixes["natural"])) - skull
        elif fixes.get("family") == "natural":
            amount = room
        elif "family" in fixes:
            amount = known if known < room else 0
        elif amount < room and not self._is_armored(row, location, pieces, is_tough_skin):
            amount = room
            traits = traits or covering
            known = room if is_tough_skin and not pieces else known
        guessed = [] if amount == known or "family" in fixes else ["natural"]
        doubts = (
            {field for each in traits for field in each.guessed}
            if amount and "family" not in fixes
            else set()
        )
        if amount and not traits and not is_tough_skin and "family" not in fixes:
            doubts.add("flexible")
        # Under armor, a correction of `flexible` is for the armor.
        guessed += sorted(doubts) if amount == room else ["natural"] if doubts else []
        is_soft = amount > 0 and not traits and (is_tough_skin or self.worn_armor.notes_say_tough_skin)
        layers = natural_layers(amount, traits, is_soft)
        skull_layers = [Layer("natural", skull, name="Skull")] if skull else []
        return _Body([*layers, *skull_layers], guessed, traits[0] if known < full else None)

    def _hide(self, room: int, full: int, pieces: Sequence[ArmorPiece]) -> int:
        """How much of a location's DR is the traits'. Game Aid also lists those that are switched off."""
        amount = min(room, full)
        least = min(amount, self.barest)
        if least == amount or not any(piece.named for piece in pieces):
            return amount
        if amount == room or (exact_shares(room - least, pieces) and not exact_shares(room - amount, pieces)):
            return least
        return amount

    def _is_armored(self, row: LocationRow, location: str, pieces: list[ArmorPiece], is_skin: bool) -> bool:
        """Whether DR that no trait gives is likelier to be worn than to be the creature's own."""
        if any(not piece.clothing for piece in pieces):
            return True
        if is_skin:
            return False
        if self.worn_armor.near(location):
            return True
        # A hide seldom has two figures.
        has_split = bool(row.dr and row.dr.flexible and row.dr.second is not None)
        return not self.natural_dr and (self.worn_armor.has_equipment or bool(pieces) or has_split)


def _gap(row: LocationRow, is_modern: bool) -> int:
    """How far apart the figures of a location's split DR are."""
    if row.dr and row.dr.second is not None:
        return max(0, row.dr.dr - row.dr.second)
    # A lost figure that is twice the DR or more is likeliest the one against bullets.
    lost = row.unnamed_split - row.dr.dr if row.dr and row.unnamed_split and is_modern else 0
    return max(
        0, -row.split.get("cr", 0), row.split.get("pi", 0), lost if row.dr and lost >= row.dr.dr else 0
    )


def _starred(layers: list[Layer], strata: Sequence[Stratum], at: int) -> list[_Doubt]:
    """Makes a layer flexible for the star after the DR, unless one already accounts for it."""
    if len(layers) > 1 and any(layer.flexible for layer in layers):
        return []
    was_rigid = bool(strata) and not layers[at].flexible and "flexible" not in strata[at].guessed
    layers[at] = layers[at]._replace(flexible=True)
    return [_Doubt("flexible", Problem(layers[at].name, Message("armor-star_differs")))] if was_rigid else []


def _at_odds(
    location: str, outfit: Outfit, strata: Sequence[Stratum], body: _Body, fixes: Mapping[str, str]
) -> Iterator[_Doubt]:
    """Where the pieces and traits do not come to the DR of the torso, whose figures are best known."""
    if location != "torso" or fixes.keys() & {"dr", "family", "natural"}:
        return
    if body.left_out:
        yield _Doubt("dr", Problem(body.left_out.name, Message("armor-trait_left_out")))
    pieces = outfit.pieces if outfit.is_there else ()
    for stratum in strata if pieces else ():
        piece, dr = stratum.piece, stratum.layer.dr
        if piece and stratum.is_known and piece.named and not is_believable(piece, dr):
            yield _Doubt("layers", Problem(piece.name, Message("armor-dr_differs", dr=dr)))
    worn = {stratum.material.value for stratum in strata}
    for piece in pieces:
        is_armor = piece.named and not (piece.loose or piece.garment) and min(piece.own_drs, default=1) > 0
        if is_armor and piece.family and piece.family.value not in worn:
            yield _Doubt("dr", Problem(piece.name, Message("armor-piece_left_out")))
            return


def _conditions(pieces: Sequence[ArmorPiece]) -> Iterator[Problem]:
    for piece in pieces:
        for condition in piece.notes.conditions:
            yield Problem(piece.name, Message("armor-condition", written=repr(condition)))
