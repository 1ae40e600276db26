"""What the rest of a sheet has to say about each thing that its owner fights with."""

from collections.abc import Iterable, Set
from fractions import Fraction
from typing import NamedTuple

from sunder_bridge.sheets.infer.modes import BasicDamage
from sunder_bridge.sheets.infer.scores import Scores
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import ActorRows
from sunder_bridge.sheets.traits import Traits

# The cleverest animals have this IQ (B458).
_ANIMAL_IQ = 5
_MANS_ST = range(8, 18)


class Wielder(NamedTuple):
    """The one whose attack rows are being read."""

    st: int
    basic_damage: BasicDamage
    rolled_damage: BasicDamage
    spells: Set[str]
    traits: Set[str]
    """The names in his other lists, which attack rows may come from."""
    is_handless: bool
    """He is a spirit, a swarm or a beast, and unlikely to hold anything."""
    is_typed: bool
    """His sheet was typed in, so a mark that it lacks may only have been left out."""
    pounds_per_unit: Fraction

    @property
    def is_metric(self) -> bool:
        """Whether his sheet's bare weights were taken for kilograms."""
        return self.pounds_per_unit != 1

    @property
    def is_man_sized(self) -> bool:
        """Whether his ST is such that his gear will have been made to a man's size."""
        return self.st in _MANS_ST


def read_wielder(rows: ActorRows, scores: Scores, traits: Traits, lexicon: Lexicon) -> Wielder:
    """Gathers what bears on all of a character's attacks."""
    is_handless = not rows.equipment and (
        traits.tolerance == "diffuse"
        or rows.st == 0
        or (scores.iq <= _ANIMAL_IQ and traits.tolerance == "living")
        or any(lexicon["handless"].terms(row.name) for row in rows.traits)
    )
    return Wielder(
        scores.st,
        scores.basic_damage,
        scores.rolled_damage,
        spells=_names(rows.spells),
        traits=_names(row.name for row in rows.traits),
        is_handless=is_handless,
        is_typed=not rows.imported,
        pounds_per_unit=rows.pounds_per_unit,
    )


def _names(names: Iterable[str]) -> set[str]:
    """Gives each name with and without its level, since an attack row leaves that off."""
    keys = set(map(name_key, names))
    return keys | {key.rstrip("0123456789 ") for key in keys}
