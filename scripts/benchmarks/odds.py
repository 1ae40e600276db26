"""Exact odds: against icepool on one parried swing, and at their slowest.

Each figure is the best of several runs. No run keeps a result from an earlier one.
"""

from collections.abc import Callable
from fractions import Fraction
from time import perf_counter
from typing import Any

import icepool

from sunder_rules import (
    PRESETS,
    SWITCHES,
    Attack,
    Damage,
    Defense,
    Exchange,
    Fighter,
    FixedDice,
    Layer,
    Rules,
    Shield,
    Weapon,
)
from sunder_rules.odds import odds

SKILL, PARRY, THRESHOLD, DR, MAX_HP, HP, HT = 14, 11, 5, 6, 10, 4, 12
GREATSWORD = Weapon("sword", Fraction(7), min_st=12, reach=2)
WORN_SWORD = Weapon("sword", Fraction(2), min_st=8, dr=DR, hp=MAX_HP, lost=MAX_HP - HP)
SWING = Exchange(
    Fighter(16, weapon=GREATSWORD, grip="two_hands"),
    Fighter(10, weapon=WORN_SWORD),
    Attack(SKILL, "swing", Damage.parse("2d+2 cut")),
    Defense("parry", PARRY),
)
OTHER_DICE = FixedDice({"grip": 3, "fling": 1, "defender.weapon.remnant": 6, "stand": 3, "knockdown": 3})
"""The rolls beyond the four that icepool is given."""
CLASH = Exchange(
    Fighter(18, weapon=Weapon("axe", Fraction(6), min_st=12, lost=8)),
    Fighter(
        12,
        weapon=GREATSWORD._replace(lost=9),
        shield=Shield(Fraction(8), 1),
        armor=(Layer("mail", 4, 2, flexible=True), Layer("fibrous", 1, flexible=True)),
        grip="defensive",
        pinned=True,
    ),
    Attack(15, "swing", Damage.parse("3d cut")),
    Defense("clashing_parry", 13, 16, Damage.parse("3d cut")),
)


def with_every_option(preset: str) -> Rules:
    """Gives a preset with every option on."""
    options: dict[str, Any] = {
        name: True for name, switch in SWITCHES.items() if switch.values == (True, False)
    }
    return PRESETS[preset]._replace(**options)


def _hits(attack: int) -> str:
    return "critical" if attack <= 4 else "hit" if attack <= SKILL else "missed"


def _square(parry: int) -> bool:
    return parry > 4 and 0 <= PARRY - parry <= THRESHOLD


def _hp(damage: int) -> int:
    return HP - max(0, damage - DR) * 3 // 2


def _sword(attack: int, parry: int, damage: int, health: int) -> str:
    """The sword's fate, written out by hand. This blow can never take it to -1 x HP."""
    if _hits(attack) != "hit" or not _square(parry):
        return "sound"
    return "broken" if _hp(damage) <= 0 and health > HT else "sound"


def icepool_mapped() -> icepool.Die:
    """Works the same odds out with `icepool.map`."""
    three = 3 @ icepool.d6
    return icepool.map(_sword, three, three, 2 @ icepool.d6 + 2, three)


def icepool_staged() -> icepool.Die:
    """Works the same odds out with icepool, staged by hand."""
    three = 3 @ icepool.d6
    tested = three.map(lambda health: "broken" if health > HT else "sound")
    struck = (2 @ icepool.d6 + 2).map(lambda damage: tested if _hp(damage) <= 0 else "sound")
    parried = three.map(lambda parry: struck if _square(parry) else "sound")
    return three.map(lambda attack: parried if _hits(attack) == "hit" else "sound")


def _best_ms(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return min(times) * 1000


def measure() -> dict[str, float]:
    """Times exact odds, beside icepool."""
    rules = PRESETS["standard"]
    broken = odds(SWING, rules, OTHER_DICE).fields["defender.weapon.state"]["broken"]
    if not broken == icepool_mapped().probability("broken") == icepool_staged().probability("broken"):
        raise AssertionError("the engine and icepool disagree, so their times cannot be compared")
    mapped = _best_ms(icepool_mapped, 5)
    ours = _best_ms(lambda: odds(SWING, rules, OTHER_DICE), 50)
    return {
        "odds_ms": ours,
        "odds_vs_icepool": ours / mapped,
        "odds_all_dice_vs_icepool": _best_ms(lambda: odds(SWING, rules), 50) / mapped,
        "icepool_staged_vs_icepool": _best_ms(icepool_staged, 50) / mapped,
        "odds_worst_ms": _best_ms(lambda: odds(CLASH, with_every_option("standard")), 3),
        "odds_worst_margins_ms": _best_ms(lambda: odds(CLASH, with_every_option("margins")), 3),
    }


if __name__ == "__main__":
    for name, figure in measure().items():
        print(f"{name} {figure:.4g}")
