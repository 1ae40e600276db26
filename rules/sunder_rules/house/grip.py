"""Knocking the Weapon Away (A1): the roll to keep hold of a weapon that was struck squarely."""

from sunder_rules.model.gear import Hold
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Resolver

_GRIP_ROLL = RollSpec("grip", own_roll=True, based_on="ST", forced_by={"keeps": "pass", "drops": "fail"})
_FLING_ROLL = RollSpec("fling")

_GRIP = {
    "ready": Note("grip.ready", "A1"),
    "unready": Note("grip.unready", "A1"),
    "dropped": Note("grip.dropped", "A1"),
}
_FLUNG = Note("grip.flung", "A1", PUBLIC)
_AT_FEET = Note("grip.at_feet", "A1", PUBLIC)
_FIRM_MARGIN = 3


def keep_hold(resolver: Resolver, weapons: tuple[HeldItem, ...], basic: int, *, crossed: bool) -> bool:
    """Make the grip roll. True unless the weapon is dropped. The two weapons of a Cross Parry go together."""
    defender = resolver.defender
    if defender.grip == "defensive":
        hands = 3
    elif defender.grip == "two_hands" or crossed or resolver.defense.kind == "supported_parry":
        hands = 2
    else:
        hands = 0
    target = defender.st + 2 + hands - basic // 2
    hold = resolver.test(_GRIP_ROLL, "defender", target, _hold, outright=_FIRM_MARGIN)
    resolver.note(
        _GRIP[hold], weapons[0], _GRIP_ROLL, st=defender.st, hands=hands, penalty=basic // 2, basic=basic
    )
    for weapon in weapons:
        resolver.put(weapon, hold=hold)
    if hold == "dropped":
        resolver.consequence(_fling, weapons)
    return hold != "dropped"


def _hold(check: Check) -> Hold:
    return "dropped" if not check.passed else "ready" if check.margin >= _FIRM_MARGIN else "unready"


def _fling(resolver: Resolver, weapons: tuple[HeldItem, ...]) -> None:
    yards = resolver.roll(_FLING_ROLL, "defender", ONE_DIE, lambda face: max(0, face - 1))
    resolver.note(_FLUNG if yards else _AT_FEET, weapons[0], _FLING_ROLL, yards=yards)
    for weapon in weapons:
        resolver.put(weapon, flung=yards)
