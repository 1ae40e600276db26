"""Armoury as First Aid (A2): a repair restores HP as First Aid does to a person."""

from sunder_rules.book import repairs
from sunder_rules.model.damage import Formula
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import LEAST_SKILL
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver, without_margin

_RESTORE_ROLL = RollSpec("restore")

_FIRST_AID = Note("repair.first_aid", "A2")
_PATCHED = Note("repair.patched", "A2", PUBLIC)
_BOTCHED = Note("repair.botched", "A2", PUBLIC)

# By tech level: the adds to First Aid's one die, and its minutes.
_FIRST_AID_BY_TL = (
    (-4, 30),
    (-4, 30),
    (-3, 30),
    (-3, 30),
    (-2, 30),
    (-2, 20),
    (-1, 20),
    (-1, 20),
    (0, 10),
    (1, 10),
)


def minutes(tech_level: int) -> int:
    """Give the minutes that an attempt takes."""
    return _row(tech_level)[1]


def _row(tech_level: int) -> tuple[int, int]:
    return _FIRST_AID_BY_TL[min(max(tech_level, 0), len(_FIRST_AID_BY_TL) - 1)]


def patch(resolver: Resolver, item: HeldItem, *, skill: int, tech_level: int) -> None:
    """Roll Armoury as First Aid, and restore HP by the tech level, or lose 2 for a botch."""
    if skill < LEAST_SKILL:
        resolver.note(repairs.HOPELESS, item, skill=skill)
        return
    check = resolver.test(repairs.REPAIR_ROLL, "defender", skill, without_margin)
    resolver.note(_FIRST_AID, item, repairs.REPAIR_ROLL)
    if check.passed:
        adds, _ = _row(tech_level)
        dice = Formula(1, adds)
        if check.critical or dice.highest <= 1:
            amount = max(1, dice.highest)
        else:
            amount = resolver.roll(_RESTORE_ROLL, "defender", dice, lambda total: max(1, total))
            resolver.note(_PATCHED, item, _RESTORE_ROLL)
        repairs.restore(resolver, item, amount * max(1, item.max_hp // 10))
    elif check.critical:
        resolver.put(item, hp=item.hp - 2, injury=2)
        resolver.note(_BOTCHED, item)
    else:
        resolver.note(repairs.FAILED, item)
