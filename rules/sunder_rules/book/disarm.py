"""Knocking a Weapon Away (B401): an undefended disarm is a Quick Contest of weapon skills."""

from sunder_rules.book import modifiers
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Fighter, Side
from sunder_rules.model.gear import Weapon
from sunder_rules.model.item import Item
from sunder_rules.model.success import Check
from sunder_rules.runtime.resolver import EXCHANGE, PUBLIC, Note, Scene, in_full

_STRAPPED = Note("disarm.strapped", "B401", PUBLIC)
_CONTEST = Note("disarm.contest", "B401")
_FUMBLED = Note("disarm.fumbled", "B401", PUBLIC)
_FLIES = Note("disarm.flies", "B401", PUBLIC)
_UNREADY = Note("disarm.unready", "B401", PUBLIC)
_KEPT = Note("disarm.kept", "B401", PUBLIC)
_FIRM_MARGIN = 3
_OUTRIGHT = 100


def contest(scene: Scene, target: Item) -> None:
    if target.strapped:
        scene.note(_STRAPPED, target)
        scene.put(EXCHANGE, result="defended")
        return
    attacker, defender, striker = scene.attacker, scene.defender, scene.striker
    gear = striker.gear if striker else None
    snares = isinstance(gear, Weapon) and (gear.kind == "whip" or gear.traps_blades)
    both_hands = target.slot == "weapon" and defender.grip != "one_hand"
    known = scene.defense.skill if defender.skill is None else defender.skill
    attacking = _level(attacker, "attacker", attacker.skill, attacker.disarming) + 2 * snares
    defending = _level(defender, "defender", known, defender.retain_weapon) + 2 * both_hands

    attempt = _roll(scene, "attacker", attacking)
    if attempt.critical and not attempt.passed:
        scene.put(EXCHANGE, result="defended")
        if striker and not striker.strapped:
            scene.put(striker.path, hold="dropped")
            scene.note(_FUMBLED, striker)
        return
    lead = _roll(scene, "defender", defending).margin - attempt.margin
    scene.put(EXCHANGE, result="defended" if lead >= _FIRM_MARGIN else "hit")
    if lead < 0:
        scene.put(target.path, hold="dropped", flung=1)
    elif lead < _FIRM_MARGIN:
        scene.put(target.path, hold="unready")
    scene.note(_FLIES if lead < 0 else _UNREADY if lead < _FIRM_MARGIN else _KEPT, target)


def _level(fighter: Fighter, side: Side, skill: int | None, technique: int | None) -> int:
    """The technique or the skill, based on ST where that is better."""
    level = technique if skill is None else modifiers.technique_level(skill, technique)
    if level is None:
        raise MissingFigureError(f"{side}.skill", "a disarm needs the weapon skill, a whole number")
    return level + max(0, fighter.st - fighter.dx)


def _roll(scene: Scene, side: Side, level: int) -> Check:
    name = f"{side}.contest"
    result = scene.test(name, side, level, in_full, outright=_OUTRIGHT)
    scene.note(_CONTEST, side, name)
    return result
