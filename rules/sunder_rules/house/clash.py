"""Clashing Parry (A1): a parry swung hard enough to damage the attacker's weapon or shield."""

from collections.abc import Callable

from sunder_rules.book import modifiers, objects
from sunder_rules.model.damage import Damage, DamageType
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Side
from sunder_rules.model.item import Item
from sunder_rules.model.success import LEAST_SKILL
from sunder_rules.runtime.resolver import PUBLIC, Args, Note, Scene, passed

_LANDS = Note("clash.lands", "A1")
_MISSES = Note("clash.misses", "A1")
_HOPELESS = Note("clash.hopeless", "A1")
_NO_TARGET = Note("clash.no_target", "A1", PUBLIC)
_DAMAGE = Note("clash.damage", "A1", PUBLIC)
_BONUS = Note("clash.bonus", "A1", PUBLIC)
_HALVED = Note("clash.halved", "A1", PUBLIC)
_BIND = Note("clash.bind", "A1", PUBLIC)
_IMPALED = Note("clash.impaled", "A1", PUBLIC)


def strikes(scene: Scene) -> bool:
    """After a successful Clashing Parry, the skill roll to strike the attacking item."""
    target, skill = scene.striker, scene.defense.skill
    if target is None or scene.attack.ranged:
        scene.note(_NO_TARGET, "defender")
        return False
    if skill is None:
        raise MissingFigureError("defense.skill", "a Clashing Parry needs the weapon skill, a whole number")
    modifier = modifiers.to_strike_item(target.gear)
    if skill + modifier < LEAST_SKILL:
        scene.note(_HOPELESS, "defender", skill=skill, modifier=modifier)
        return False
    lands = scene.test("clash", "defender", skill + modifier, passed)
    scene.note(_LANDS if lands else _MISSES, "defender", "clash", skill=skill, modifier=modifier)
    return lands


def bonus(scene: Scene, side: Side, damage: Damage) -> int:
    """What each blow gains when two swings meet squarely."""
    extra = modifiers.strong_bonus(damage)
    scene.note(_BONUS, side, bonus=extra)
    return extra


def injure(scene: Scene, weapon: Item, target: Item, mutual: bool) -> tuple[int, int]:
    """The injury that a landed strike does, and its basic damage if it impales a shield (else 0)."""
    damage = scene.defense.damage
    if damage is None:
        raise MissingFigureError("defense.damage", "a Clashing Parry needs its damage, such as '2d+1 cut'")
    impales = damage.type == "imp" and target.kind == "shield" and scene.defense.impale_shield
    kind: DamageType = "cr" if damage.type == "imp" and not impales else damage.type
    if damage.dice:
        basic = scene.roll("clash_damage", "defender", damage.formula, damage.basic)
    else:
        basic = damage.basic(damage.formula.highest)
    scene.note(_DAMAGE, weapon, "clash_damage", basic=basic, type=kind)
    if mutual:
        basic += bonus(scene, "defender", damage)
    if weapon.flexible:
        basic //= 2
        scene.note(_HALVED, weapon, basic=basic)
    injury = objects.strike(scene, target, basic, kind, objects.dr_against(scene, target, damage.divisor))
    return injury, basic if impales else 0


def binds(scene: Scene) -> bool:
    """Whether this parry ends in a bind, provided that both weapons come through it."""
    return (
        scene.rules.grappling_bind
        and scene.defense.kind == "clashing_parry"
        and scene.defense.bind
        and not scene.attack.ranged
    )


def still_in_hand(scene: Scene, rule: Callable[[Scene, *Args], bool], *args: *Args) -> bool:
    """Apply a rule that may cost the defender his weapon. Only a bind has to wait for its answer."""
    if binds(scene):
        return scene.stage(rule, *args)
    scene.part(rule, *args)
    return True


def bind(scene: Scene, weapon: Item | None, impaled: int) -> None:
    scene.put("defender", control_points=impaled or 1)
    if weapon and impaled:
        scene.put(weapon.path, stuck=True)
    scene.note(_IMPALED if impaled else _BIND, "defender", points=impaled or 1)
