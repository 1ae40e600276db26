"""What ST gives: thrust and swing dice (B16), Basic Lift (B15) and Trained ST."""

from bisect import bisect_right
from fractions import Fraction

from sunder_rules.model.damage import Damage, Formula

# The least ST of each row, then thrust and swing as (dice, adds).
# fmt: off
_TABLE = (
    (1, 1, -6, 1, -5), (3, 1, -5, 1, -4), (5, 1, -4, 1, -3), (7, 1, -3, 1, -2), (9, 1, -2, 1, -1),
    (10, 1, -2, 1, 0), (11, 1, -1, 1, 1), (12, 1, -1, 1, 2), (13, 1, 0, 2, -1), (14, 1, 0, 2, 0),
    (15, 1, 1, 2, 1), (16, 1, 1, 2, 2), (17, 1, 2, 3, -1), (18, 1, 2, 3, 0), (19, 2, -1, 3, 1),
    (20, 2, -1, 3, 2), (21, 2, 0, 4, -1), (22, 2, 0, 4, 0), (23, 2, 1, 4, 1), (24, 2, 1, 4, 2),
    (25, 2, 2, 5, -1), (26, 2, 2, 5, 0), (27, 3, -1, 5, 1), (29, 3, 0, 5, 2), (31, 3, 1, 6, -1),
    (33, 3, 2, 6, 0), (35, 4, -1, 6, 1), (37, 4, 0, 6, 2), (39, 4, 1, 7, -1), (45, 5, 0, 7, 1),
    (50, 5, 2, 8, -1), (55, 6, 0, 8, 1), (60, 7, -1, 9, 0), (65, 7, 1, 9, 2), (70, 8, 0, 10, 0),
    (75, 8, 2, 10, 2), (80, 9, 0, 11, 0), (85, 9, 2, 11, 2), (90, 10, 0, 12, 0), (95, 10, 2, 12, 2),
    (100, 11, 0, 13, 0),
)
# fmt: on
_ROW_ST = [row[0] for row in _TABLE]
# Skill above DX at which a weapon skill earns each further point of Trained ST.
_TRAINING = (4, 7, 10)


def _look_up(st: int, column: int) -> Formula:
    row = _TABLE[max(0, bisect_right(_ROW_ST, st) - 1)]
    return Formula(row[column] + max(0, st - 100) // 10, row[column + 1])


def thrust(st: int) -> Formula:
    """Look up the thrust damage for a ST."""
    return _look_up(st, 1)


def swing(st: int) -> Formula:
    """Look up the swing damage for a ST."""
    return _look_up(st, 3)


def punch_damage(thrust_dice: Formula) -> Damage:
    """Find what an untrained punch does: thrust-1 crushing (B271)."""
    return Damage(thrust_dice.dice, thrust_dice.adds - 1)


def basic_lift(st: int) -> Fraction:
    """Find Basic Lift in pounds, rounded to the nearest pound once it reaches 10."""
    lift = Fraction(st * st, 5)
    return Fraction(round(lift)) if lift >= 10 else lift


def training_bonus(skill: int, dx: int) -> int:
    """Find what a weapon skill adds to ST as Trained ST, on the slow progression."""
    return bisect_right(_TRAINING, skill - dx)
