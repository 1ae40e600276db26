"""Puts one hit location's armor together from its hide, its worn layers and its split DR."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer import armor_doubts
from sunder_bridge.sheets.infer.armor_doubts import Doubt
from sunder_bridge.sheets.infer.armor_piece import read_piece
from sunder_bridge.sheets.infer.hide import HideReader
from sunder_bridge.sheets.infer.layers import Outfit, Stratum, usable, worn_layers
from sunder_bridge.sheets.infer.pieces import WornArmor
from sunder_bridge.sheets.infer.split_dr import against_crushing, read_split, split_gap
from sunder_bridge.sheets.parse.dr_text import remark_after_dr
from sunder_bridge.sheets.parse.figures import Resistance
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.rows import LocationRow
from sunder_bridge.text.message import Message
from sunder_rules import Layer

_FIELDS = ("dr", "dr_crushing", "natural", "family", "flexible", "layers")
_NO_DR = Resistance(0, None, flexible=False)


@dataclass(frozen=True, slots=True)
class LocationReader:
    """What the whole sheet has to say about the armor on any one location."""

    lexicon: Lexicon
    worn_armor: WornArmor
    hides: HideReader
    problems: list[Problem]

    def armor(self, row: LocationRow, bare: Armor, location: str, fixes: Mapping[str, str]) -> Armor:
        """Gives `bare` the layers of a row's DR, and adds to `problems` what it drops or finds at odds."""
        total, worn_armor = row.dr or _NO_DR, self.worn_armor
        dr = int(fixes.get("dr", total.dr))
        # The box may name the armor or the hide, as in `4 (mail)` and `2 (Tough Skin)`.
        remark = remark_after_dr(row.written_dr) if row.dr else ""
        named = read_piece(remark, "", self.lexicon, on=location) if remark else None
        stiffness = self.lexicon["stiffness"].first(remark) if remark else None
        is_skin = bool(stiffness and stiffness.group == "tough_skin")
        pieces = [named] if named and named.family and not is_skin else worn_armor.at(location, row.armor)
        is_flexible = total.flexible or bool(stiffness and stiffness.group == "flexible")

        hide = self.hides.hide(location, total._replace(dr=dr), pieces, fixes, is_tough_skin=is_skin)
        worn_dr = dr - sum(layer.dr for layer in hide.layers)
        there = usable(worn_dr, pieces)
        nearest = there or (worn_armor.near(location) if worn_dr else ())
        gap = split_gap(row, is_modern=worn_armor.is_modern)
        outfit = Outfit(nearest, bool(there), worn_armor.is_modern, gap, is_flexible)
        strata = worn_layers(worn_dr, outfit, fixes, self.lexicon)
        split = read_split(row, total, strata, worn_armor.dr_in_notes)
        layers = [*(stratum.layer for stratum in strata), *hide.layers]
        guessed = {*hide.guessed, *split.guessed, *(field for stratum in strata for field in stratum.guessed)}

        traits = [trait for trait in self.hides.traits if trait.covers(location)]
        is_only_a_name = (stiffness or named in pieces) and not any(map(str.isdecimal, remark))
        doubts = [
            *armor_doubts.in_the_box(row, "" if is_only_a_name else remark, self.lexicon),
            *armor_doubts.unapplied(row, traits, worn_armor.dr_in_notes),
        ]
        if location == "torso" and fixes.keys().isdisjoint(("dr", "family", "natural")):
            doubts += armor_doubts.at_odds(there, strata, hide)
        if layers and "flexible" in fixes:
            layers[0] = layers[0]._replace(flexible=fixes["flexible"] == "yes")
        elif layers and is_flexible and not any(map(_is_now_plate, strata)):
            if _star(layers, strata, split.layer) and "family" not in fixes:
                doubts.append(
                    Doubt("flexible", Problem(layers[split.layer].name, Message("armor-star_differs")))
                )
            guessed -= {"flexible"} if len(strata) <= 1 else set()

        guessed |= {doubt.field for doubt in doubts}
        self.problems.extend(doubt.problem for doubt in doubts if doubt.field not in fixes)
        self.problems.extend(armor_doubts.conditions(there))
        if not split.guessed or not all(field in fixes for field in split.guessed):
            self.problems.extend(split.problems)
        crushing = int(fixes.get("dr_crushing", dr + split.changes.get("cr", 0)))
        doubted = (field for field in _FIELDS if field in guessed and field not in fixes)
        return replace(
            bare,
            layers=tuple(against_crushing(layers, crushing, split.layer)),
            extra=tuple((kind, change) for kind, change in split.changes.items() if change and kind != "cr"),
            guessed=(*bare.guessed, *doubted),
            corrected=tuple(fixes),
            split_layer=split.layer,
        )


def _is_now_plate(stratum: Stratum) -> bool:
    """The star after the DR belonged to the armor that the GM has said it is not."""
    return stratum.is_recast and stratum.layer.family == "plate"


def _star(layers: list[Layer], strata: Sequence[Stratum], at: int) -> bool:
    """Makes a layer flexible for the star after the DR, unless one is. True if it was known to be rigid."""
    if any(layer.flexible for layer in layers):
        return False
    layers[at] = layers[at]._replace(flexible=True)
    return bool(strata) and strata[at].is_known and "flexible" not in strata[at].guessed
