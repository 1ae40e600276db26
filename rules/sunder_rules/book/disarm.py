"""Knocking a Weapon Away (B401): an undefended disarm is a Quick Contest of weapon skills."""

from sunder_rules.book import modifiers
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Fighter, Side
from sunder_rules.model.gear import Weapon
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import EXCHANGE, PUBLIC, Note, Resolver, in_full

_CONTEST_ROLL = RollSpec("contest", own_roll=True, per_side=True)

_STRAPPED = Note("disarm.strapped", "B401", PUBLIC)
_CONTEST = Note("disarm.contest", "B401")
_FUMBLED = Note("disarm.fumbled", "B401", PUBLIC)
_FLIES = Note("disarm.flies", "B401", PUBLIC)
_UNREADY = Note("disarm.unready", "B401", PUBLIC)
_KEPT = Note("disarm.kept", "B401", PUBLIC)
_FIRM_MARGIN = 3
_OUTRIGHT = 100


def contest(resolver: Resolver, target: HeldItem) -> None:
    """Roll the Quick Contest, which may leave the target unready or send it flying."""
    if target.strapped:
        resolver.note(_STRAPPED, target)
        resolver.put(EXCHANGE, result="defended")
        return
    attacker, defender, striker = resolver.attacker, resolver.defender, resolver.striker
    gear = striker.gear if striker else None
    snares = isinstance(gear, Weapon) and (gear.kind == "whip" or gear.traps_blades)
    both_hands = target.slot == "weapon" and defender.grip != "one_hand"
    known = resolver.defense.skill if defender.skill is None else defender.skill
    attacking = _level(attacker, "attacker", attacker.skill, attacker.disarming)
    if snares:
        attacking += 2
    defending = _level(defender, "defender", known, defender.retain_weapon)
    if both_hands:
        defending += 2

    attempt = _roll(resolver, "attacker", attacking)
    if attempt.critical and not attempt.passed:
        resolver.put(EXCHANGE, result="defended")
        if striker and not striker.strapped:
            resolver.put(striker, hold="dropped")
            resolver.note(_FUMBLED, striker)
        return
    lead = _roll(resolver, "defender", defending).margin - attempt.margin
    resolver.put(EXCHANGE, result="defended" if lead >= _FIRM_MARGIN else "hit")
    if lead < 0:
        resolver.put(target, hold="dropped", flung=1)
    elif lead < _FIRM_MARGIN:
        resolver.put(target, hold="unready")
    resolver.note(_FLIES if lead < 0 else _UNREADY if lead < _FIRM_MARGIN else _KEPT, target)


def _level(fighter: Fighter, side: Side, skill: int | None, technique: int | None) -> int:
    """The technique or the skill, based on ST where that is better."""
    level = technique if skill is None else modifiers.technique_level(skill, technique)
    if level is None:
        raise MissingFigureError(f"{side}.skill", "a disarm needs the weapon skill, a whole number")
    return level + max(0, fighter.st - fighter.dx)


def _roll(resolver: Resolver, side: Side, level: int) -> Check:
    result = resolver.test(_CONTEST_ROLL, side, level, in_full, outright=_OUTRIGHT)
    resolver.note(_CONTEST, side, _CONTEST_ROLL)
    return result
