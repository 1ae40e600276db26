"""Shares each hit location's DR among what is worn there and the body under it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, cast

from sunder_bridge.sheets.armor import Armor, how_far_from_its_location
from sunder_bridge.sheets.corrections import ALL_ARMOR, CorrectionIndex
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.pieces import MAX_PIECES, ArmorPiece, WornArmor, read_piece
from sunder_bridge.sheets.infer.sources import short_id
from sunder_bridge.sheets.infer.traits import TraitEffects
from sunder_bridge.sheets.parse.figures import Resistance
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term
from sunder_bridge.sheets.parse.locations import LIMBS, has_sides, read_place
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import LocationRow
from sunder_bridge.text.message import Message
from sunder_rules import DamageType, Family, Layer, Location

_SKULL_DR = 2
_SHARED_WITH_VITALS = ("family", "flexible", "natural")


def _by_dr(dr: int, lexicon: Lexicon) -> Term:
    group = "cloth" if dr <= 1 else "hard_leather" if dr <= 3 else "mail" if dr <= 5 else "plate"
    return lexicon["family"].groups[group]


class _Worn(NamedTuple):
    layers: list[Layer]
    extra: dict[DamageType, int]
    guessed: list[str]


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
        taken: Counter[str] = Counter()
        found: list[tuple[LocationRow, Armor]] = []
        barest = self._barest(rows)
        for row in rows:
            if not row.where:
                self.problems.append(Problem(row.key, Message("sheet-no_location_name")))
                continue
            base = f"armor:{short_id(name_key(row.where))}"
            taken[base] += 1
            armor_id = base if taken[base] == 1 else f"{base}#{taken[base]}"
            found.append((row, self._location(row, armor_id, barest)))
        torsos = (pair for pair in found if pair[1].location == "torso")
        torso = min(torsos, key=lambda pair: how_far_from_its_location(pair[1]), default=None)
        return tuple(
            self._behind(torso, row, armor, barest) if torso and _is_placeholder(row, armor) else armor
            for row, armor in found
        )

    def _behind(
        self, torso: tuple[LocationRow, Armor], row: LocationRow, vitals: Armor, barest: int
    ) -> Armor:
        """Gives the vitals the torso's armor, with any bonus or correction of their own."""
        cover, armor = torso
        if row.bonus and cover.dr:
            change = row.bonus - cover.bonus
            second = None if cover.dr.second is None else max(0, cover.dr.second + change)
            cover = replace(cover, dr=cover.dr._replace(dr=max(0, cover.dr.dr + change), second=second))
        of = self.corrections.of
        fixes = self._fixes(armor.id, "torso") | of("armor:vitals") | of(vitals.id)
        made = self._layered(cover, vitals.id, "torso", fixes, barest)
        return replace(made, where=vitals.where, location="vitals", rolls=vitals.rolls)

    def _barest(self, rows: Sequence[LocationRow]) -> int:
        """The least DR on the body, which is the most that a hide can be giving."""
        places = ((row, self.lexicon["location"].first(row.where)) for row in rows)
        skin = (row for row, term in places if term and term.value not in ("eye", "vitals"))
        return min((row.dr.dr for row in skin if row.dr), default=0)

    def _location(self, row: LocationRow, armor_id: str, barest: int) -> Armor:
        name = read_place(row.where, self.lexicon)
        location = self.corrections.of(armor_id).get("location", name.location or "torso")
        fixes = self._fixes(armor_id, location)
        armor = self._layered(row, armor_id, location, fixes, barest)
        return replace(
            armor,
            guessed=armor.guessed if name.location or "location" in fixes else ("location", *armor.guessed),
            body_side=name.body_side if has_sides(location) else None,
            appendage=name.appendage and location in LIMBS,
            rolls=row.rolls,
        )

    def _layered(
        self, row: LocationRow, armor_id: str, location: str, fixes: Mapping[str, str], barest: int
    ) -> Armor:
        total, readable = self._total(row)
        dr = int(fixes.get("dr", total.dr))
        pieces = self._listed(row, location) or self.worn_armor.at(location)
        natural, sure = self._natural(location, dr, barest, pieces, fixes)
        worn = self._worn(dr - sum(layer.dr for layer in natural), location, pieces, fixes)
        layers = [*worn.layers, *natural]
        split = _split(row, total)
        crushing = int(fixes["dr_crushing"]) if "dr_crushing" in fixes else None
        if crushing is None and "cr" in split:
            crushing = dr + split["cr"]
        if layers and total.flexible and "flexible" not in fixes:
            layers[0] = layers[0]._replace(flexible=True)
        if layers and not worn.layers and "flexible" in fixes:
            layers[0] = layers[0]._replace(flexible=fixes["flexible"] == "yes")
        doubts = {"dr": not readable, "natural": not sure}
        guessed = [field for field, doubt in doubts.items() if doubt] + worn.guessed
        return Armor(
            armor_id,
            row.where,
            cast(Location, location),
            tuple(layers if crushing is None else _against_crushing(layers, crushing)),
            tuple((kind, change) for kind, change in (worn.extra | split).items() if change and kind != "cr"),
            tuple(
                field
                for field in dict.fromkeys(guessed)
                if field not in fixes and not (field == "flexible" and total.flexible)
            ),
            tuple(fixes),
        )

    def _fixes(self, armor_id: str, location: str) -> dict[str, str]:
        """The narrower correction wins: all armor, then a kind of location, then the one."""
        torso = self.corrections.of("armor:torso") if location == "vitals" else {}
        shared = {field: torso[field] for field in _SHARED_WITH_VITALS if field in torso}
        of = self.corrections.of
        return of(ALL_ARMOR) | shared | of(f"armor:{location}") | of(armor_id)

    def _total(self, row: LocationRow) -> tuple[Resistance, bool]:
        """Gives the location's DR, and whether the sheet is clear about it."""
        if row.dr:
            return row.dr, True
        if row.written_dr:
            self.problems.append(Problem(row.where, Message("sheet-bad_dr", written=row.written_dr)))
        return Resistance(0, None, flexible=False), not row.written_dr

    def _listed(self, row: LocationRow, location: str) -> list[ArmorPiece]:
        """GCA names the armor on the hit location itself."""
        listed = row.armor
        if not listed:
            return []
        worn = [piece for piece in self.worn_armor.at(location) if name_key(piece.name) in name_key(listed)]
        named = (
            read_piece(name.strip(), "", self.lexicon, on=location) for name in listed.split(",")[:MAX_PIECES]
        )
        return worn or [piece for piece in named if piece and piece.family]

    def _natural(
        self, location: str, dr: int, barest: int, pieces: list[ArmorPiece], fixes: Mapping[str, str]
    ) -> tuple[list[Layer], bool]:
        """The body's own layers, and whether the sheet accounts for them."""
        skull = min(dr, _SKULL_DR) if location == "skull" else 0
        natural_dr = [
            each
            for each in self.trait_effects.natural_dr
            if location in each.locations or (not each.locations and location != "eye")
        ]
        amount = known = min(dr - skull, sum(each.dr or 0 for each in natural_dr))
        if amount == dr - skull and any(piece.named for piece in pieces):
            # That would leave the armor nothing. Game Aid also lists traits that are switched off.
            amount = known = min(amount, barest)
        armored = (
            amount == dr - skull
            or any(not piece.clothing for piece in pieces)
            or self.worn_armor.near(location)
        )
        if "natural" in fixes:
            skull = min(skull, int(fixes["natural"]))
            amount = min(dr, int(fixes["natural"])) - skull
        elif fixes.get("family") == "natural":
            amount = dr - skull
        elif "family" in fixes:
            amount = known if known < dr - skull else 0
        elif not armored and (
            self.trait_effects.has_dr_trait or not (self.worn_armor.has_equipment or pieces)
        ):
            amount = dr - skull
        flexible = bool(natural_dr) and all(each.flexible for each in natural_dr)
        name = natural_dr[0].name if natural_dr else ""
        layers = [
            Layer("natural", amount, flexible=flexible, name=name),
            Layer("natural", skull, name="Skull"),
        ]
        return [layer for layer in layers if layer.dr], amount == known or "family" in fixes

    def _worn(self, dr: int, location: str, pieces: list[ArmorPiece], fixes: Mapping[str, str]) -> _Worn:
        worn = _Worn([], {}, [])
        if dr <= 0:
            return worn
        if dr > 2 and all(piece.clothing for piece in pieces):
            pieces = []
        shares = self._shares(dr, pieces or self.worn_armor.near(location))
        if "family" in fixes or not shares:
            shares = [(shares[0][0] if shares else None, dr)]
        for piece, share in shares:
            term = piece.family if piece and piece.family else _by_dr(share, self.lexicon)
            if fixes.get("family", term.value) not in (term.value, "natural"):
                term = next(
                    each for each in self.lexicon["family"].groups.values() if each.value == fixes["family"]
                )
                term = self.lexicon["family"].groups["cloth"] if term.value == "fibrous" else term
            said = fixes["flexible"] == "yes" if "flexible" in fixes else piece.flexible if piece else None
            changes = (
                {kind: total - share for kind, total in piece.totals} | dict(piece.changes) if piece else {}
            )
            crushing = max(0, share + changes["cr"]) if changes.get("cr") else None
            flexible = term.flexible if said is None else said
            worn.layers.append(
                Layer(cast(Family, term.value), share, crushing, flexible, name=piece.name if piece else "")
            )
            for kind, change in changes.items():
                worn.extra[kind] = worn.extra.get(kind, 0) + change
            doubts = {
                "family": not (pieces and piece and piece.named),
                "flexible": said is None and term.value != "plate",
                "layers": len(shares) > 1 and not all(each and each.dr for each, _ in shares[1:]),
            }
            worn.guessed.extend(field for field, doubt in doubts.items() if doubt)
        return worn

    @staticmethod
    def _shares(dr: int, pieces: list[ArmorPiece]) -> list[tuple[ArmorPiece | None, int]]:
        """The heaviest piece takes what the others leave, and keeps at least its own usual DR."""

        def usual(piece: ArmorPiece) -> int:
            return piece.dr or (piece.family.dr if piece.family else dr)

        certain = [piece for piece in pieces if not piece.loose]
        if certain and sum(map(usual, certain)) >= dr:
            pieces = certain
        by_family: dict[str, ArmorPiece] = {}
        for piece in sorted(pieces, key=lambda piece: (not piece.named, -usual(piece))):
            by_family.setdefault(piece.family.value if piece.family else "", piece)
        if not by_family:
            return []
        # Game Aid calls packed armor equipped, but DR 2 is no sign of the plate in one's baggage.
        likely = [piece for piece in by_family.values() if usual(piece) <= 2 * dr or not piece.named]
        worn = likely if any(piece.named for piece in likely) else by_family.values()
        main, *under = sorted(worn, key=lambda piece: (piece.family is None, -usual(piece)))
        spare = max(0, dr - usual(main))
        shares: list[tuple[ArmorPiece | None, int]] = []
        for piece in under:
            if share := min(spare, usual(piece)) if piece.family else 0:
                shares.append((piece, share))
                spare -= share
        return [(main, dr - sum(share for _, share in shares)), *shares]


def _is_placeholder(row: LocationRow, armor: Armor) -> bool:
    """Whether it is like the vitals that Game Aid's importer adds, at DR 0, to a body that has none."""
    says_nothing = not (row.split or row.armor) and (row.dr.dr == row.bonus if row.dr else not row.written_dr)
    return armor.location == "vitals" and says_nothing


def _split(row: LocationRow, total: Resistance) -> dict[DamageType, int]:
    """Works out how far the location's DR against each type is from its usual DR."""
    changes: dict[DamageType, int] = {} if total.second is None else {"cr": total.second - total.dr}
    changes.update(row.split)
    return changes


def _against_crushing(layers: list[Layer], total: int) -> list[Layer]:
    """The layers, with the outer ones made to account for the location's DR against crushing."""
    change = max(0, total) - sum(layer.dr for layer in layers)
    if not layers and change > 0:
        layers = [Layer("natural", 0)]
    fitted = []
    for layer in layers:
        crushing = max(0, layer.dr + change)
        change -= crushing - layer.dr
        fitted.append(layer._replace(dr_crushing=None if crushing == layer.dr else crushing))
    return fitted
