"""Marks as guesses the figures that rest on what an importer or a migration has dropped."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import get_args

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.infer.natural_dr import POINTS_PER_LEVEL
from sunder_bridge.sheets.infer.pieces import WornArmor
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.model import Item
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.rows import ActorRows, LocationRow, Loss, TraitRow
from sunder_bridge.sheets.traits import Traits
from sunder_rules import Tolerance

# The costs of Injury Tolerance (B60) and Damage Reduction (P53), the dearest kind first.
_KINDS: tuple[tuple[int, Tolerance], ...] = ((100, "diffuse"), (40, "homogeneous"), (20, "unliving"))
_LEAST_REDUCTION = 50


class Losses:
    """Goes over what has been read from one sheet, and keeps a list of the losses that have told on it."""

    def __init__(self, rows: ActorRows, worn_armor: WornArmor, lexicon: Lexicon) -> None:
        self._rows = rows
        self._worn_armor = worn_armor
        self._lexicon = lexicon
        self._found: set[Loss] = {loss for row in rows.equipment for loss in row.lost if loss == "unit"}
        self._found |= {loss for row in rows.attacks for loss in row.lost if loss == "old_file"}

    @property
    def found(self) -> tuple[Loss, ...]:
        """Those that the GM should be told of."""
        return tuple(loss for loss in get_args(Loss) if loss in self._found)

    def item(self, item: Item, source: ItemSource) -> Item:
        """Marks a weapon or shield whose equipment is gone, or may have been weighed with more."""
        equipment, doubted = source.equipment, []
        if not (equipment.lost if equipment else any(row.lost for row in source.melee)):
            return item
        if item.role not in ("weapon", "shield") and not (equipment and item.breakable):
            return item
        if equipment is None:
            if item.breakable and any("equipment" in row.lost for row in source.melee):
                doubted = self._doubted("equipment", ["quality"], item.corrected)
        else:
            if "modifiers" in equipment.lost and "quality" in item.guessed:
                self._found.add("modifiers")
            if "old_file" in equipment.lost and equipment.is_container:
                doubted = self._doubted("old_file", ["weight"], item.corrected)
        return replace(item, guessed=_joined(item.guessed, doubted))

    def armor(self, armor: Sequence[Armor]) -> tuple[Armor, ...]:
        """Marks each DR of 0 that the rest of the sheet gainsays."""
        rows = {row.where: row for row in self._rows.locations if "split_dr" in row.lost}
        return tuple(
            replace(one, guessed=_joined(one.guessed, self._doubted("split_dr", ["dr"], one.corrected)))
            if one.where in rows and self._lacks_dr(one, rows[one.where])
            else one
            for one in armor
        )

    def _lacks_dr(self, armor: Armor, row: LocationRow) -> bool:
        if armor.dr or not row.dr:
            return False
        # A stat block has only its DR box to go by.
        is_stat_block = armor.location == "torso" and not self._rows.equipment
        return (
            is_stat_block
            or bool(row.split)
            or any(one.gives_dr for one in self._worn_armor.at(armor.location))
        )

    def traits(self, traits: Traits, corrected: Sequence[str]) -> Traits:
        """Guesses by their cost at the modifiers of Injury Tolerance and Damage Resistance."""
        doubted: list[str] = []
        for row in self._rows.traits:
            if "modifiers" not in row.lost or row.is_container:
                continue
            named = [term.value for term in self._lexicon["trait"].terms(row.name)]
            if named == ["injury_tolerance"] and row.points:
                kind = next((kind for cost, kind in _KINDS if row.points >= cost), None)
                if kind and traits.tolerance == "living":
                    traits = traits._replace(tolerance=kind)
                doubted += self._doubted("modifiers", _might_have_bought(row.points), corrected)
            elif named == ["damage_resistance"] and (surplus := _surplus(row)):
                # One that costs less is the armor reader's guess, since it may be Tough Skin.
                self._found.add("modifiers")
                doubted += ["hardened"] if surplus > 0 else []
        return traits._replace(guessed=_joined(traits.guessed, doubted))

    def _doubted(self, loss: Loss, fields: Iterable[str], corrected: Sequence[str]) -> list[str]:
        unsettled = [field for field in fields if field not in corrected]
        self._found.update([loss] if unsettled else [])
        return unsettled


def _might_have_bought(points: int) -> Iterator[str]:
    """Each missing part costs 5 points, and a kind or Damage Reduction more."""
    costs = [cost for cost, _ in _KINDS]
    if points >= min(costs):
        yield "tolerance"
    if points not in costs:
        yield from ("no_brain", "no_vitals")
    if points >= _LEAST_REDUCTION:
        yield "damage_reduction"


def _surplus(row: TraitRow) -> int:
    """What modifiers have added to the cost of some Damage Resistance."""
    return row.points - POINTS_PER_LEVEL * row.level if row.points and row.level else 0


def _joined(marks: Sequence[str], more: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*marks, *more)))
