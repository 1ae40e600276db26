"""Feint (B365): a Quick Contest, and no attack. Its margin lowers the foe's defenses against the next one."""

from collections.abc import Iterable

from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check

FEINT_ROLL = RollSpec("feint", own_roll=True)
"""The foe's side of the contest."""


def resisting_level(dx: int, combat_skills: Iterable[int]) -> int:
    """Give what the foe rolls against: his best weapon, shield or unarmed skill, or his DX."""
    return max((dx, *combat_skills))


def can_lower_defenses(feint: Check) -> bool:
    """Say whether the foe has anything to resist. A failed feint does nothing, however he would roll."""
    return feint.passed and feint.margin > 0


def feint_penalty(feint: Check, resistance: Check) -> int:
    """Give how far the foe's defenses drop: the feint's margin, less his own if he succeeded."""
    if not feint.passed:
        return 0
    return max(0, feint.margin - (resistance.margin if resistance.passed else 0))
