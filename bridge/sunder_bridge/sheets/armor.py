"""One of a character's hit locations, with the armor on it."""

from dataclasses import dataclass
from functools import cached_property

from sunder_rules import BodySide, DamageType, Layer, Location


@dataclass(frozen=True)
class Armor:
    """One of the sheet's hit locations. The layers run outermost first, and add up to its DR."""

    id: str
    where: str
    location: Location
    layers: tuple[Layer, ...]
    extra: tuple[tuple[DamageType, int], ...] = ()
    """What the DR gains or loses against a type other than crushing."""
    guessed: tuple[str, ...] = ()
    corrected: tuple[str, ...] = ()
    body_side: BodySide | None = None
    appendage: bool = False
    """A wing, tail or fin, which holds nothing and bears no weight."""
    rolls: tuple[int, ...] = ()
    """The totals of 3d on which a random blow finds it."""
    split_layer: int = 0
    """The layer that `extra` is owed to."""

    @cached_property
    def dr(self) -> int:
        """The DR of all its layers."""
        return sum(layer.dr for layer in self.layers)

    def against(self, damage_type: DamageType | None) -> tuple[Layer, ...]:
        """Gives the layers, with any split DR for this type of damage worked in."""
        change = next((change for kind, change in self.extra if kind == damage_type), 0)
        if not change:
            return self.layers
        layers = list(self.layers or (Layer("natural", 0),))
        for at in (*range(self.split_layer, len(layers)), *range(self.split_layer)):
            layer = layers[at]
            layers[at] = layer._replace(dr=max(0, layer.dr + change))
            change -= layers[at].dr - layer.dr
        return tuple(layers)

    def dr_against(self, damage_type: DamageType | None) -> int:
        """Gives the DR of all its layers against one type of damage."""
        return sum(
            layer.dr_crushing if damage_type == "cr" and layer.dr_crushing is not None else layer.dr
            for layer in self.against(damage_type)
        )


# Where a body lacks a part, the part whose armor serves.
STAND_INS = {
    **dict.fromkeys(("vitals", "groin", "neck", "skull", "arm", "leg"), "torso"),
    "face": "neck",
    "hand": "arm",
    "foot": "leg",
}


def how_far_from_its_location(armor: Armor) -> tuple[bool, ...]:
    """Puts an arm before a wing as the `arm`, the chest before the abdomen, and a guess last."""
    where = armor.where.lower()
    is_unnamed = armor.location not in where
    return "location" in armor.guessed, armor.appendage, is_unnamed, "chest" not in where, not armor.rolls
