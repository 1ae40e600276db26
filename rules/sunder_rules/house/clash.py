"""Clashing Parry (A1): a parry swung hard enough to damage the attacker's weapon or shield."""

from collections.abc import Callable
from typing import Concatenate

from sunder_rules.book import modifiers, objects
from sunder_rules.model.damage import Damage, DamageType
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Side
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import LEAST_SKILL
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Args, Note, Resolver, passed

_CLASH_ROLL = RollSpec("clash", own_roll=True)
_CLASH_DAMAGE_ROLL = RollSpec("clash_damage")

_LANDS = Note("clash.lands", "A1")
_MISSES = Note("clash.misses", "A1")
_HOPELESS = Note("clash.hopeless", "A1")
_NO_TARGET = Note("clash.no_target", "A1", PUBLIC)
_DAMAGE = Note("clash.damage", "A1", PUBLIC)
_BONUS = Note("clash.bonus", "A1", PUBLIC)
_HALVED = Note("clash.halved", "A1", PUBLIC)
_BIND = Note("clash.bind", "A1", PUBLIC)
_IMPALED = Note("clash.impaled", "A1", PUBLIC)


def strikes(resolver: Resolver) -> bool:
    """Roll skill to strike the attacking item, after a successful Clashing Parry. True if it lands."""
    target, skill = resolver.striker, resolver.defense.skill
    if target is None or resolver.attack.ranged:
        resolver.note(_NO_TARGET, "defender")
        return False
    if skill is None:
        raise MissingFigureError("defense.skill", "a Clashing Parry needs the weapon skill, a whole number")
    modifier = modifiers.to_strike_item(target.gear)
    if skill + modifier < LEAST_SKILL:
        resolver.note(_HOPELESS, "defender", skill=skill, modifier=modifier)
        return False
    lands = resolver.test(_CLASH_ROLL, "defender", skill + modifier, passed)
    resolver.note(_LANDS if lands else _MISSES, "defender", _CLASH_ROLL, skill=skill, modifier=modifier)
    return lands


def bonus(resolver: Resolver, side: Side, damage: Damage) -> int:
    """Find what each blow gains when two swings meet squarely."""
    extra = modifiers.strong_bonus(damage)
    resolver.note(_BONUS, side, bonus=extra)
    return extra


def injure(resolver: Resolver, weapon: HeldItem, target: HeldItem, *, mutual: bool) -> tuple[int, int]:
    """Find the injury that a landed strike does, and its basic damage if it impales a shield (else 0)."""
    damage = resolver.defense.damage
    if damage is None:
        raise MissingFigureError("defense.damage", "a Clashing Parry needs its damage, such as '2d+1 cut'")
    impales = damage.type == "imp" and target.kind == "shield" and resolver.defense.impale_shield
    kind: DamageType = "cr" if damage.type == "imp" and not impales else damage.type
    if damage.dice:
        basic = resolver.roll(_CLASH_DAMAGE_ROLL, "defender", damage.formula, damage.basic)
    else:
        basic = damage.basic(damage.formula.highest)
    resolver.note(_DAMAGE, weapon, _CLASH_DAMAGE_ROLL, basic=basic, type=kind)
    if mutual:
        basic += bonus(resolver, "defender", damage)
    if weapon.flexible:
        basic //= 2
        resolver.note(_HALVED, weapon, basic=basic)
    dr = objects.dr_against(resolver, target, damage.divisor)
    injury = objects.strike(resolver, target, basic, kind if damage.wounds else "kb", dr)
    return injury, basic if impales else 0


def binds(resolver: Resolver) -> bool:
    """Say whether this parry ends in a bind, provided that both weapons come through it."""
    return (
        resolver.rules.grappling_bind
        and resolver.defense.kind == "clashing_parry"
        and resolver.defense.bind
        and not resolver.attack.ranged
    )


def still_in_hand(
    resolver: Resolver,
    rule: Callable[Concatenate[Resolver, Args], bool],
    /,
    *args: Args.args,
    **kwargs: Args.kwargs,
) -> bool:
    """Apply a rule that may cost the defender his weapon. Only a bind has to wait for its answer."""
    if binds(resolver):
        return resolver.step(rule, *args, **kwargs)
    resolver.consequence(rule, *args, **kwargs)
    return True


def bind(resolver: Resolver, weapon: HeldItem | None, impaled: int) -> None:
    """Score the bind's control points. `impaled` is the basic damage of a point stuck in a shield, or 0."""
    resolver.put("defender", control_points=impaled or 1)
    if weapon and impaled:
        resolver.put(weapon, stuck=True)
    resolver.note(_IMPALED if impaled else _BIND, "defender", points=impaled or 1)
