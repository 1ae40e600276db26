"""Repairs (B484-485): an Armoury roll restores HP equal to its margin."""

from bisect import bisect_left
from typing import NamedTuple

from sunder_rules.model.exchange import Side
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import LEAST_SKILL, Check
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Resolver, in_full

PARTS_ROLL = RollSpec("parts")
REPAIR_ROLL = RollSpec("repair", own_roll=True, based_on="IQ")

HOPELESS = Note("repair.hopeless", "B344")
_MINOR = Note("repair.minor", "B484")
_MAJOR = Note("repair.major", "B485")
_PARTS = Note("repair.parts", "B485", PUBLIC)
FAILED = Note("repair.failed", "B484", PUBLIC)
_RESTORED = Note("repair.restored", "B484")
_MENDED = Note("repair.mended", "B485", PUBLIC)

_PRICE_STEPS = (1_000, 10_000, 100_000, 1_000_000)
_MAJOR_PENALTY = -2
MINUTES = 30


class Disrepair(NamedTuple):
    """What a repair has to make good."""

    lost: int
    major: int
    """The HP that must be restored before the repair is a minor one. At 0 it is one already."""


def harm_to(item: HeldItem) -> Disrepair:
    """Size up an item's damage. At 0 HP or less, or broken, it needs a major repair."""
    return Disrepair(item.lost, max(1 - item.hp, int(item.state == "broken")))


def _for_price(price: int) -> int:
    return 1 - bisect_left(_PRICE_STEPS, price)


def target_for(skill: int, price: int, *, major: bool) -> int:
    """Give what a repair is rolled against."""
    return skill + _for_price(price) + (_MAJOR_PENALTY if major else 0)


def restored_by(check: Check) -> int:
    """Give the HP that a roll restores."""
    return max(1, check.margin) if check.passed else 0


def buy_parts(resolver: Resolver, about: HeldItem | Side) -> None:
    """Roll for what the parts cost: 1d x 10% of the price."""
    percent = resolver.roll(PARTS_ROLL, "defender", ONE_DIE, parts_percent)
    resolver.note(_PARTS, about, PARTS_ROLL, percent=percent)


def parts_percent(face: int) -> int:
    """Read the die for parts as a percentage of the price."""
    return 10 * face


def by_the_book(resolver: Resolver, item: HeldItem, *, skill: int, price: int, has_parts: bool) -> None:
    """Roll for a minor or a major repair, and for the parts that a major one needs."""
    major = bool(harm_to(item).major)
    target = target_for(skill, price, major=major)
    if target < LEAST_SKILL:
        resolver.note(HOPELESS, item, skill=target)
        return
    if major and not has_parts:
        buy_parts(resolver, item)
    check = resolver.test(REPAIR_ROLL, "defender", target, in_full)
    resolver.note(_MAJOR if major else _MINOR, item, REPAIR_ROLL, skill=skill, for_price=_for_price(price))
    if check.passed:
        restore(resolver, item, restored_by(check))
    else:
        resolver.note(FAILED, item)


def restore(resolver: Resolver, item: HeldItem, amount: int) -> None:
    """Give an item HP back, up to its full HP. A broken one is whole again above 0."""
    hp = min(item.max_hp, item.hp + amount)
    resolver.put(item, hp=hp)
    if hp > item.hp:
        resolver.note(_RESTORED, item, restored=hp - item.hp, hp=hp, max_hp=item.max_hp)
    if item.state == "broken" and hp > 0:
        resolver.put(item, state="sound", remnant=None)
        resolver.note(_MENDED, item)
