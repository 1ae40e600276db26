"""Reads a sheet's table of hit locations, and fills in the rows that Game Aid leaves empty."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from sunder_bridge.sheets.armor import Armor, how_far_from_its_location
from sunder_bridge.sheets.corrections import ALL_ARMOR, CorrectionIndex
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.armor_piece import ArmorPiece
from sunder_bridge.sheets.infer.body_plans import PlannedPart, read_parts
from sunder_bridge.sheets.infer.hide import SKULL_DR, HideReader
from sunder_bridge.sheets.infer.location_armor import LocationReader
from sunder_bridge.sheets.infer.pieces import WornArmor
from sunder_bridge.sheets.infer.sources import short_id
from sunder_bridge.sheets.infer.traits import TraitEffects
from sunder_bridge.sheets.parse.figures import Resistance
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.parse.locations import LIMBS, has_sides
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import LocationRow
from sunder_bridge.text.message import Message, term
from sunder_rules import Location

_SHARED_WITH_VITALS = ("family", "flexible", "natural")
_MOST_TWINS = 50
_POT_HELM_DR = 4


class _ReadLocation(NamedTuple):
    row: LocationRow
    part: PlannedPart
    bare: Armor
    """Its id and what it is, with no layers yet."""

    @property
    def is_empty(self) -> bool:
        """Whether it is like the rows that Game Aid's importer adds, at DR 0, for parts that it misses."""
        row = self.row
        return not row.has_more_than_dr and (row.dr.dr == row.bonus if row.dr else not row.written_dr)


@dataclass(frozen=True, slots=True)
class ArmorReader:
    """What the whole sheet has to say about the armor at each of its hit locations."""

    lexicon: Lexicon
    worn_armor: WornArmor
    trait_effects: TraitEffects
    corrections: CorrectionIndex
    problems: list[Problem]

    def armor(self, rows: Sequence[LocationRow]) -> tuple[Armor, ...]:
        """Splits each hit location's DR into layers, and adds what it can't read to `problems`."""
        self.problems.extend(
            Problem(row.key, Message("sheet-no_location_name")) for row in rows if not row.where
        )
        places = self._places([row for row in rows if row.where])
        filled = [place for place in places if not place.is_empty][:_MOST_TWINS]
        twins = {place.bare.id: twin for place in places if (twin := _twin(place, filled))}
        own = [place for place in places if place.bare.id not in twins]
        reader = LocationReader(self.lexicon, self.worn_armor, self._hides(own), self.problems)
        torsos = (place for place in own if place.bare.location == "torso")
        torso = min(torsos, key=lambda place: how_far_from_its_location(place.bare), default=None)
        # The Mook Generator gives a DR to the torso alone.
        stat_block = torso and [place for place in places if place.row.written_dr] == [torso]
        # The rest is guessed from the torso as the sheet has it, so that correcting it moves no other part.
        uncorrected = replace(reader, problems=[])
        whole_body = uncorrected.armor(torso.row, torso.bare, "torso", {}) if torso and stat_block else None

        def read(place: _ReadLocation) -> Armor:
            if twin := twins.get(place.bare.id):
                rolls = tuple(total for total in place.bare.rolls if total not in twin.bare.rolls)
                return replace(self._behind(reader, twin, place), rolls=rolls)
            if torso and place.bare.location == "vitals" and place.is_empty:
                return self._behind(reader, torso, place)
            if torso and whole_body and place is not torso:
                return self._like_the_torso(reader, place, torso.row, whole_body)
            return self._own(reader, place)

        return tuple(map(read, places))

    def _places(self, rows: Sequence[LocationRow]) -> list[_ReadLocation]:
        taken: Counter[str] = Counter()
        places = []
        for row, part in zip(rows, read_parts(rows, self.lexicon), strict=True):
            base = f"armor:{short_id(name_key(row.where))}"
            taken[base] += 1
            armor_id = base if taken[base] == 1 else f"{base}#{taken[base]}"
            name = part.place
            location = cast(Location, self.corrections.of(armor_id).get("location", name.location or "torso"))
            is_sure = part.sure or "location" in self._fixes(armor_id, location)
            if not is_sure and part.rival and part.rival.location:
                taken_as, rival = term("location", location), term("location", part.rival.location)
                message = Message("armor-location_differs", location=taken_as, rival=rival)
                self.problems.append(Problem(row.where, message))
            bare = Armor(
                armor_id,
                row.where,
                location,
                (),
                guessed=() if is_sure else ("location",),
                body_side=name.body_side if has_sides(location) else None,
                appendage=name.appendage and location in LIMBS,
                rolls=row.rolls,
            )
            places.append(_ReadLocation(row, part, bare))
        return places

    def _hides(self, places: Sequence[_ReadLocation]) -> HideReader:
        drs = [(place.bare.location, place.row.dr.dr) for place in places if place.part.sure and place.row.dr]
        barest = min((dr for location, dr in drs if location not in ("eye", "vitals")), default=0)
        effects, on_the_eyes = self.trait_effects, dict(drs).get("eye", 0)
        return HideReader(effects.natural_dr, self.worn_armor, barest, on_the_eyes, effects.is_dressed)

    def _own(self, reader: LocationReader, place: _ReadLocation) -> Armor:
        armor_id, location = place.bare.id, place.bare.location
        return reader.armor(place.row, place.bare, location, self._fixes(armor_id, location))

    def _behind(self, reader: LocationReader, cover: _ReadLocation, place: _ReadLocation) -> Armor:
        """Gives an empty row the armor of another, with any bonus or correction of its own."""
        row, location = cover.row, cover.bare.location
        if place.row.bonus and row.dr:
            change = place.row.bonus - row.bonus
            second = None if row.dr.second is None else max(0, row.dr.second + change)
            row = replace(row, dr=row.dr._replace(dr=max(0, row.dr.dr + change), second=second))
        of = self.corrections.of
        fixes = self._fixes(cover.bare.id, location) | of(f"armor:{place.bare.location}") | of(place.bare.id)
        # Whatever is wrong with that row is said once, under its own name.
        return replace(reader, problems=[]).armor(row, place.bare, location, fixes)

    def _like_the_torso(
        self, reader: LocationReader, place: _ReadLocation, row: LocationRow, torso: Armor
    ) -> Armor:
        """Guesses a stat block's blank DR: its hide is all over it, and its armor where the notes say."""
        location = place.bare.location
        hide = sum(layer.dr for layer in torso.layers if layer.family == "natural")
        pieces = (*self.worn_armor.at(location), *self.worn_armor.mentioned(location))
        worn = {layer.name for layer in torso.layers if layer.family != "natural"}
        # Where no piece is named, the one DR is for the whole body.
        is_covered = any(piece.name in worn for piece in pieces) or (worn == {""} and location != "eye")
        traits = self.trait_effects.natural_dr
        if location == "eye" or (traits and not any(each.covers(location) for each in traits)):
            hide = 0
        dr = torso.dr if is_covered else hide
        if not is_covered and (traits or not hide):
            dr += max((_likely_dr(piece, torso.dr) for piece in pieces), default=0)
        dr += SKULL_DR if location == "skull" else 0
        if (is_covered or hide == torso.dr) and location not in ("skull", "eye") and dr == torso.dr:
            guess = replace(row, where=place.row.where)
        else:
            guess = replace(place.row, dr=Resistance(dr, None, flexible=False))
        armor = self._own(replace(reader, problems=[]), place._replace(row=guess))
        if "dr" in armor.corrected or not (dr or (torso.dr and location != "eye")):
            return armor
        return replace(armor, guessed=tuple(dict.fromkeys(("dr", *armor.guessed))))

    def _fixes(self, armor_id: str, location: str) -> dict[str, str]:
        """The narrower correction wins: all armor, then a kind of location, then the one."""
        torso = self.corrections.of("armor:torso") if location == "vitals" else {}
        shared = {field: torso[field] for field in _SHARED_WITH_VITALS if field in torso}
        of = self.corrections.of
        return of(ALL_ARMOR) | shared | of(f"armor:{location}") | of(armor_id)


def _likely_dr(piece: ArmorPiece, on_the_torso: int) -> int:
    """What a stat block's helmet or boots give, of which its one DR says nothing."""
    if "torso" in piece.covers or piece.clothing or not piece.family:
        return 0
    if piece.notes.own:
        return piece.notes.own.dr
    return min(piece.family.dr, max(on_the_torso, _POT_HELM_DR))


def _twin(place: _ReadLocation, filled: Sequence[_ReadLocation]) -> _ReadLocation | None:
    """The importer adds an empty `Torso` beside a row that it does not know for one, such as `Tronco`."""
    if not (place.is_empty and place.part.in_english):
        return None
    mine = place.bare
    for other in filled:
        theirs = other.bare
        if (theirs.location, theirs.appendage) != (mine.location, mine.appendage) or not other.part.sure:
            continue
        if mine.body_side and theirs.body_side and mine.body_side != theirs.body_side:
            continue
        if set(mine.rolls) & set(theirs.rolls) or not (theirs.rolls or other.part.in_english):
            return other
    return None
