"""Repairs: by the book (B484-485), or under `margins` with Armoury working as First Aid (A2)."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from sunder_rules.engine import resolve_alone
from sunder_rules.model.damage import Formula
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Fighter, Slot
from sunder_rules.model.item import HeldItem
from sunder_rules.model.outcome import ItemOutcome, Outcome, Rolled, Step
from sunder_rules.model.rolls import Request, RollSpec
from sunder_rules.model.success import LEAST_SKILL
from sunder_rules.runtime.dice import Dice
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Resolver, held_items, in_full, without_margin
from sunder_rules.switches import Rules

_PARTS_ROLL = RollSpec("parts")
_REPAIR_ROLL = RollSpec("repair")
_RESTORE_ROLL = RollSpec("restore")

_WHOLE = Note("repair.whole", "B484", PUBLIC)
_RUINED = Note("repair.ruined", "B484", PUBLIC)
_HOPELESS = Note("repair.hopeless", "B344")
_MINOR = Note("repair.minor", "B484")
_MAJOR = Note("repair.major", "B485")
_PARTS = Note("repair.parts", "B485", PUBLIC)
_FIRST_AID = Note("repair.first_aid", "A2")
_PATCHED = Note("repair.patched", "A2", PUBLIC)
_FAILED = Note("repair.failed", "B484", PUBLIC)
_BOTCHED = Note("repair.botched", "A2", PUBLIC)
_RESTORED = Note("repair.restored", "B484")
_MENDED = Note("repair.mended", "B485", PUBLIC)

_PRICE_STEPS = (1_000, 10_000, 100_000, 1_000_000)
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
_BOOK_MINUTES = 30


class Repair(NamedTuple):
    """One attempt to repair an item of `owner`. `skill` is Armoury, with any modifier for tools."""

    owner: Fighter
    slot: Slot
    skill: int
    price: int = 0
    tech_level: int = 3


class RepairOutcome(NamedTuple):
    """`restored` is the HP regained, below 0 for a botch. Steps call the owner the defender."""

    item: ItemOutcome
    restored: int
    minutes: int
    parts_percent: int
    """The cost of parts, as a percentage of the item's price."""
    outcome: Outcome

    @property
    def rolls(self) -> tuple[Rolled, ...]:
        """The rolls that were made."""
        return self.outcome.rolls

    @property
    def steps(self) -> tuple[Step, ...]:
        """The working."""
        return self.outcome.steps

    @property
    def waiting(self) -> tuple[Request, ...]:
        """The rolls that have no answer yet."""
        return self.outcome.waiting


def repair(job: Repair, rules: Rules, dice: Dice) -> RepairOutcome:
    """Make one attempt at a repair. Raises MissingFigureError if the slot holds no item."""
    item = held_items(job.owner, "defender", rules).get(job.slot)
    if item is None:
        raise MissingFigureError(f"defender.{job.slot}", "a repair needs the weapon or shield to be repaired")
    rule, minutes = _method(job, item, rules)
    outcome = resolve_alone(rule, job.owner, rules, dice)
    after: ItemOutcome = getattr(outcome.defender, job.slot)
    parts = sum(10 * (roll.total or 0) for roll in outcome.rolls if roll.spec is _PARTS_ROLL)
    return RepairOutcome(after, after.hp - item.hp, minutes, parts, outcome)


def _method(job: Repair, item: HeldItem, rules: Rules) -> tuple[Callable[[Resolver], None], int]:
    """Choose the rule that this repair goes by, and give the minutes that it takes."""
    if item.state == "destroyed":
        return lambda resolver: resolver.note(_RUINED, item), 0
    if item.state == "sound" and item.hp >= item.max_hp:
        return lambda resolver: resolver.note(_WHOLE, item), 0
    if item.state == "sound" and (rules.shields if job.slot == "shield" else rules.parry) == "margins":
        adds, minutes = _FIRST_AID_BY_TL[min(max(job.tech_level, 0), 9)]
        return lambda resolver: _first_aid(resolver, item, job.skill, adds), minutes
    return lambda resolver: _by_the_book(resolver, item, job.skill, job.price), _BOOK_MINUTES


def _by_the_book(resolver: Resolver, item: HeldItem, skill: int, price: int) -> None:
    major = item.hp <= 0 or item.state == "broken"
    for_price = 1 - bisect_left(_PRICE_STEPS, price)
    target = skill + for_price - 2 * major
    if target < LEAST_SKILL:
        resolver.note(_HOPELESS, item, skill=target)
        return
    if major:
        percent = resolver.roll(_PARTS_ROLL, "defender", ONE_DIE, lambda face: 10 * face)
        resolver.note(_PARTS, item, _PARTS_ROLL, percent=percent)
    check = resolver.test(_REPAIR_ROLL, "defender", target, in_full)
    resolver.note(_MAJOR if major else _MINOR, item, _REPAIR_ROLL, skill=skill, for_price=for_price)
    if check.passed:
        _restore(resolver, item, max(1, check.margin))
    else:
        resolver.note(_FAILED, item)


def _first_aid(resolver: Resolver, item: HeldItem, skill: int, adds: int) -> None:
    if skill < LEAST_SKILL:
        resolver.note(_HOPELESS, item, skill=skill)
        return
    check = resolver.test(_REPAIR_ROLL, "defender", skill, without_margin)
    resolver.note(_FIRST_AID, item, _REPAIR_ROLL)
    if check.passed:
        dice = Formula(1, adds)
        if check.critical or dice.highest <= 1:
            amount = max(1, dice.highest)
        else:
            amount = resolver.roll(_RESTORE_ROLL, "defender", dice, lambda total: max(1, total))
            resolver.note(_PATCHED, item, _RESTORE_ROLL)
        _restore(resolver, item, amount * max(1, item.max_hp // 10))
    elif check.critical:
        resolver.put(item, hp=item.hp - 2, injury=2)
        resolver.note(_BOTCHED, item)
    else:
        resolver.note(_FAILED, item)


def _restore(resolver: Resolver, item: HeldItem, amount: int) -> None:
    hp = min(item.max_hp, item.hp + amount)
    resolver.put(item, hp=hp)
    if hp > item.hp:
        resolver.note(_RESTORED, item, restored=hp - item.hp, hp=hp, max_hp=item.max_hp)
    if item.state == "broken" and hp > 0:
        resolver.put(item, state="sound", remnant=None)
        resolver.note(_MENDED, item)
