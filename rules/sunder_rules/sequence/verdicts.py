"""Whether an attack hits, denies a defense, or is defended. The table asks before an exchange is complete."""

from typing import TypeGuard, get_args

from sunder_rules.model.exchange import AttackKind, DefenseKind
from sunder_rules.model.rolls import Forced
from sunder_rules.model.success import LEAST_SKILL, Check, judge
from sunder_rules.policies import criticals_for, leading_model
from sunder_rules.switches import Rules

_SURE_HIT = Check(passed=True, margin=0, critical=False)
_SURE_MISS = Check(passed=False, margin=0, critical=False)


def needs_attack_roll(skill: int | None) -> TypeGuard[int]:
    """Say whether an attack is rolled. One with no skill is known to hit, and one below 3 misses (B344)."""
    return skill is not None and skill >= LEAST_SKILL


def unrolled_attack(skill: int | None) -> Check:
    """Give the result of an attack that needs no roll."""
    return _SURE_HIT if skill is None else _SURE_MISS


def judge_attack(skill: int | None, roll: int | Forced) -> Check:
    """Judge an attack by its total or forced verdict, which is ignored if the attack needs no roll."""
    return judge(roll, skill) if needs_attack_roll(skill) else unrolled_attack(skill)


def attack_margin_matters(rules: Rules) -> bool:
    """Say whether two ordinary hits can come out differently because one was rolled better."""
    return rules.armor_wear or any(leading_model(rules, kind).uses_margins for kind in get_args(DefenseKind))


def denies_defense(attack: Check, kind: AttackKind, rules: Rules, defense: DefenseKind | None = None) -> bool:
    """Say whether the attack is a critical hit that allows no defense roll (B381, A2, A5).

    Leave `defense` out while its kind is unknown. The answer is then True only if every kind is denied.
    """
    if not (attack.passed and attack.critical):
        return False
    defenses = (defense,) if defense else get_args(DefenseKind)
    return kind == "beat" or all(criticals_for(rules, each).hit_denies_defense for each in defenses)


def defense_succeeds(
    attack: Check,
    kind: AttackKind,
    rules: Rules,
    defense: DefenseKind | None = None,
    *,
    score: int,
    roll: int | Forced,
) -> bool:
    """Say whether a defense roll is allowed and passes. The blow may yet sweep through what stopped it."""
    return not denies_defense(attack, kind, rules, defense) and judge(roll, score).passed
