"""The level at which somebody uses a weapon that he has picked up."""

from collections.abc import Callable

from sunder_rules.book.remnant_skills import REMNANT_SKILLS, WeaponSkill

_EASY = ("Knife", "Shield", "Brawling", "Thrown Weapon", "Crossbow", "Guns", "Beam Weapons")
_HARD = ("Flail", "Two-Handed Flail", "Kusari", "Sling", "Blowpipe")


def skill_level(skill: str, dx: int, known: Callable[[str], int | None]) -> int:
    """Finds the best of a skill and its default: DX-4 if it is Easy, DX-5 if Average, DX-6 if Hard (B173)."""
    from_dx = -4 if skill.startswith(_EASY) else -6 if skill.startswith(_HARD) else -5
    with_defaults = (one for one in REMNANT_SKILLS.values() if one.name == skill)
    return next(with_defaults, WeaponSkill(skill, from_dx, {})).level(dx, known)


def weakness_penalty(st: int, min_st: int | None) -> int:
    """Gives -1 to skill for each point of ST that he lacks (B270)."""
    return min(0, st - (min_st or 0))


def defense_from(level: int) -> int:
    """Gives the Parry or Block of a skill, before any bonus (B375, B376)."""
    return 3 + level // 2
