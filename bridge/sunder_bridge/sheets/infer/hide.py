"""Tells how much of a hit location's DR is the body's own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sunder_bridge.sheets.infer.armor_piece import ArmorPiece
from sunder_bridge.sheets.infer.layers import exact_shares
from sunder_bridge.sheets.infer.natural_dr import NaturalDR
from sunder_bridge.sheets.infer.pieces import WornArmor
from sunder_bridge.sheets.parse.figures import Resistance
from sunder_rules import Layer

SKULL_DR = 2


class Hide(NamedTuple):
    """The natural layers of one location."""

    layers: list[Layer]
    guessed: list[str]
    left_out: NaturalDR | None
    """A trait that the location's DR is too low to hold."""


@dataclass(frozen=True, slots=True)
class HideReader:
    """What the whole sheet has to say about natural DR."""

    traits: Sequence[NaturalDR]
    worn_armor: WornArmor
    barest: int
    """The least DR on the body, which is the most that a hide can be giving."""
    on_the_eyes: int
    is_dressed: bool

    def hide(
        self,
        location: str,
        total: Resistance,
        pieces: Sequence[ArmorPiece],
        fixes: Mapping[str, str],
        *,
        is_tough_skin: bool,
    ) -> Hide:
        """Finds the natural layers under some pieces. `is_tough_skin` if the DR's own box says so."""
        skull = min(total.dr, SKULL_DR) if location == "skull" else 0
        room = total.dr - skull
        traits = self._counted(location, room, pieces)
        full = sum(each.dr or 0 for each in traits)
        amount = known = self._from_traits(room, full, pieces)
        if "natural" in fixes:
            skull = min(skull, int(fixes["natural"]))
            amount = min(total.dr, int(fixes["natural"])) - skull
        elif fixes.get("family") == "natural":
            amount = room
        elif "family" in fixes:
            amount = known if known < room else 0
        elif is_tough_skin and all(piece.clothing for piece in pieces):
            amount = known = room
        elif amount < room and not self._is_armored(location, total, pieces):
            amount = room
            traits = traits or [each for each in self.traits if each.covers(location)]

        doubts = {field for each in traits for field in each.guessed}
        is_soft = is_tough_skin
        if amount and not (is_soft or any(each.flexible for each in traits)):
            is_soft = self.worn_armor.notes_say_tough_skin
            doubts |= {"flexible"} if is_soft or not traits else set()
        # Under armor, a correction of `flexible` is for the armor.
        guessed = [] if not amount else sorted(doubts) if amount == room else ["natural"] if doubts else []
        guessed += ["natural"] if amount != known else []
        layers = _layers(amount, traits, is_soft) if amount else []
        layers += [Layer("natural", skull, name="Skull")] if skull else []
        return Hide(
            [layer for layer in layers if layer.dr],
            [] if "family" in fixes else guessed,
            traits[0] if known < full else None,
        )

    def _counted(self, location: str, room: int, pieces: Sequence[ArmorPiece]) -> list[NaturalDR]:
        """The traits that should be in a location's DR."""
        always = [each for each in self.traits if not each.limited]
        traits = [each for each in always if each.covers(location)]
        if location == "eye" and not (traits or pieces):
            # A sheet may give a hide to the eyes too.
            return [each for each in always if each.dr == room]
        if sum(each.dr or 0 for each in traits) <= min(room, self.barest):
            return traits
        # A page reference may also be that of a spell or a power that is not in use.
        return [each for each in traits if not each.by_page or (each.locations and (each.dr or 0) <= room)]

    def _from_traits(self, room: int, full: int, pieces: Sequence[ArmorPiece]) -> int:
        """Game Aid also lists traits that are switched off, so the armor's own figures come first."""
        amount = min(room, full)
        least = min(amount, self.barest)
        if least == amount or not any(piece.named for piece in pieces):
            return amount
        if amount == room or (exact_shares(room - least, pieces) and not exact_shares(room - amount, pieces)):
            return least
        return amount

    def _is_armored(self, location: str, total: Resistance, pieces: Sequence[ArmorPiece]) -> bool:
        """Whether DR that no trait gives is likelier to be worn than to be the creature's own."""
        if any(not piece.clothing for piece in pieces):
            return True
        if near := self.worn_armor.near(location):
            # What covers the eyes too is hardly the cuirass in a description.
            return any(piece.named for piece in near) or total.dr != self.on_the_eyes
        # A hide seldom has two figures.
        has_split = total.flexible and total.second is not None
        return not self.traits and (self.is_dressed or bool(pieces) or has_split)


def _layers(amount: int, traits: Sequence[NaturalDR], is_soft: bool) -> list[Layer]:
    """Shares natural DR between what is rigid and the Tough Skin under it."""
    rigid, soft = ([each for each in traits if each.flexible == flexible] for flexible in (False, True))
    # `Tough Skin` with no level is a modifier that has got a row of its own.
    if not (rigid and soft and all(each.dr for each in soft)):
        return [
            Layer("natural", amount, flexible=is_soft or bool(soft), name=traits[0].name if traits else "")
        ]
    under = min(amount, sum(each.dr or 0 for each in soft))
    return [
        Layer("natural", amount - under, name=rigid[0].name),
        Layer("natural", under, flexible=True, name=soft[0].name),
    ]
