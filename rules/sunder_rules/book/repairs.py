"""Repairs (B484-485): an Armoury roll restores HP equal to its margin."""

from bisect import bisect_left

from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import LEAST_SKILL
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Resolver, in_full

PARTS_ROLL = RollSpec("parts")
REPAIR_ROLL = RollSpec("repair")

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


def by_the_book(resolver: Resolver, item: HeldItem, *, skill: int, price: int) -> None:
    """Roll for a minor or a major repair, and for the parts that a major one needs."""
    major = item.hp <= 0 or item.state == "broken"
    for_price = 1 - bisect_left(_PRICE_STEPS, price)
    target = skill + for_price + (_MAJOR_PENALTY if major else 0)
    if target < LEAST_SKILL:
        resolver.note(HOPELESS, item, skill=target)
        return
    if major:
        percent = resolver.roll(PARTS_ROLL, "defender", ONE_DIE, lambda face: 10 * face)
        resolver.note(_PARTS, item, PARTS_ROLL, percent=percent)
    check = resolver.test(REPAIR_ROLL, "defender", target, in_full)
    resolver.note(_MAJOR if major else _MINOR, item, REPAIR_ROLL, skill=skill, for_price=for_price)
    if check.passed:
        restore(resolver, item, max(1, check.margin))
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
