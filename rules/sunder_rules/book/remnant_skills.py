"""The skill that each remnant of a broken weapon is used with (B485), and its defaults (B208)."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sunder_rules.model.gear import Remnant

# No default is worked out from an attribute above 20 (B173).
_HIGHEST_DX = 20


class WeaponSkill(NamedTuple):
    """A skill, with its penalty from DX and from each other skill."""

    name: str
    from_dx: int
    defaults: Mapping[str, int]

    def level(self, dx: int, known: Callable[[str], int | None]) -> int:
        """Finds the best of the skill itself and its defaults, given the level of each skill known."""
        sources = {self.name: 0, **self.defaults}
        levels = [level + penalty for name, penalty in sources.items() if (level := known(name))]
        return max([min(dx, _HIGHEST_DX) + self.from_dx, *levels])


REMNANT_SKILLS: Mapping[Remnant, WeaponSkill] = {
    "smallsword": WeaponSkill(
        "Smallsword", -5, {"Main-Gauche": -3, "Rapier": -3, "Saber": -3, "Shortsword": -4}
    ),
    "dagger": WeaponSkill("Knife", -4, {"Force Sword": -3, "Main-Gauche": -3, "Shortsword": -3}),
    "light club": WeaponSkill(
        "Broadsword",
        -5,
        {"Shortsword": -2, "Force Sword": -4, "Rapier": -4, "Saber": -4, "Two-Handed Sword": -4},
    ),
    "baton": WeaponSkill(
        "Shortsword",
        -5,
        {
            "Broadsword": -2,
            "Jitte/Sai": -3,
            "Tonfa": -3,
            "Force Sword": -4,
            "Knife": -4,
            "Saber": -4,
            "Smallsword": -4,
        },
    ),
    "quarterstaff": WeaponSkill("Staff", -5, {"Spear": -2, "Polearm": -4}),
    "long pole": WeaponSkill("Spear", -5, {"Staff": -2, "Polearm": -4}),
}
"""A half blade has no entry, since it is used as the whole blade was."""
