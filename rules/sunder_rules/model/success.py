"""Success rolls (B347-348)."""

from functools import lru_cache
from typing import NamedTuple

from sunder_rules.model.rolls import Forced

LEAST_SKILL = 3
"""Nobody may try a skill below this. A defense, or a roll that is forced on someone, is always rolled."""


class Check(NamedTuple):
    """How 3d fared against a target. `margin` is 0 or more for a success, and 0 or less for a failure."""

    passed: bool
    margin: int
    critical: bool


@lru_cache(maxsize=4096)
def check(total: int, target: int) -> Check:
    """Judge a total of 3d against a target."""
    margin = target - total
    if total <= 4 or (margin >= 0 and total < 17):
        return Check(True, max(margin, 0), total <= 4 or (total <= 6 and margin >= 10))
    return Check(False, min(margin, 0), total >= 18 or (total == 17 and target <= 15) or margin <= -10)


def judge(roll: int | Forced, target: int, *, outright: int = 0, badly: int = 1) -> Check:
    """Judge a total, or a forced verdict: no critical, but a pass by `outright` or a failure by `badly`."""
    if isinstance(roll, int):
        return check(roll, target)
    passed = roll == "pass"
    return Check(passed=passed, margin=outright if passed else -badly, critical=False)
