"""A repair, by whichever rule is in force for the item: one attempt at it, or a paid smith's whole job."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from sunder_rules.book import repairs
from sunder_rules.engine import resolve_alone
from sunder_rules.house import armor_repair, first_aid, smith
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Fighter, Slot
from sunder_rules.model.gear import Layer, Shield, Weapon
from sunder_rules.model.outcome import ItemOutcome, Outcome, Rolled, Step
from sunder_rules.model.rolls import Request
from sunder_rules.policies import parry_model, shield_model
from sunder_rules.runtime.dice import Dice
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver, held_items
from sunder_rules.switches import Rules

_WHOLE = Note("repair.whole", "B484", PUBLIC)
_RUINED = Note("repair.ruined", "B484", PUBLIC)


class Repair(NamedTuple):
    """One attempt to repair an item of `owner`. `skill` is Armoury, with any modifier for tools."""

    owner: Fighter
    slot: Slot
    skill: int
    price: int = 0
    tech_level: int = 3
    has_parts: bool = False
    """An earlier attempt has bought the parts for this major repair."""


class RepairOutcome(NamedTuple):
    """What came of a repair.

    `restored` is the HP regained, below 0 for a botch. Steps call the owner the defender.
    """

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
    return RepairOutcome(after, after.hp - item.hp, minutes, _parts(outcome), outcome)


def _parts(outcome: Outcome) -> int:
    return sum(
        repairs.parts_percent(roll.total or 0) for roll in outcome.rolls if roll.spec is repairs.PARTS_ROLL
    )


def _as_first_aid(item: HeldItem, rules: Rules) -> bool:
    model = shield_model(rules) if item.slot == "shield" else parry_model(rules)
    return item.state == "sound" and model.repairs_as_first_aid


def _method(job: Repair, item: HeldItem, rules: Rules) -> tuple[Callable[[Resolver], None], int]:
    """Choose the rule that this repair goes by, and give the minutes that it takes."""
    if item.state == "destroyed":
        return lambda resolver: resolver.note(_RUINED, item), 0
    if item.state == "sound" and item.hp >= item.max_hp:
        return lambda resolver: resolver.note(_WHOLE, item), 0
    if _as_first_aid(item, rules):
        minutes = first_aid.minutes(job.tech_level)
        return partial(first_aid.patch, item=item, skill=job.skill, tech_level=job.tech_level), minutes
    rule = partial(repairs.by_the_book, item=item, skill=job.skill, price=job.price, has_parts=job.has_parts)
    return rule, repairs.MINUTES


class RepairNeed(NamedTuple):
    """The repair that an item or a piece of armor needs."""

    harm: repairs.Disrepair
    ruined: bool = False
    """It is past repair."""
    first_aid: bool = False

    @property
    def major(self) -> bool:
        """Whether it is a major repair, which needs parts."""
        return bool(self.harm.major)

    @property
    def whole(self) -> bool:
        """Whether it needs none."""
        return not (self.ruined or any(self.harm))

    def target(self, skill: int, price: int) -> int:
        """Give what a smith of this skill rolls against."""
        return skill if self.first_aid else repairs.target_for(skill, price, major=self.major)


def need_of(gear: Weapon | Shield, rules: Rules) -> RepairNeed:
    """Find the repair that a weapon or shield needs."""
    item = HeldItem(gear, "defender", "shield" if isinstance(gear, Shield) else "weapon", rules)
    if _as_first_aid(item, rules):
        return RepairNeed(repairs.Disrepair(item.lost, 0), first_aid=True)
    return RepairNeed(repairs.harm_to(item), ruined=item.state == "destroyed")


def need_of_armor(piece: Sequence[Layer], rules: Rules) -> RepairNeed:
    """Find the repair that a piece of armor needs. It is a layer at each location that it covers."""
    return RepairNeed(armor_repair.harm_to(piece, rules))


class Work(NamedTuple):
    """What work on an item took. Steps call the owner the defender."""

    minutes: int
    parts_percent: int
    outcome: Outcome


class ArmorRepair(NamedTuple):
    """One attempt to repair a piece of `owner`'s armor. The other fields are those of a Repair."""

    owner: Fighter
    piece: tuple[Layer, ...]
    skill: int
    price: int = 0
    has_parts: bool = False


def repair_armor(job: ArmorRepair, rules: Rules, dice: Dice) -> tuple[tuple[Layer, ...], Work]:
    """Make one attempt at a piece of armor. Gives the piece as that leaves it, and what it took."""
    harm = armor_repair.harm_to(job.piece, rules)
    rule = partial(armor_repair.attempt, harm=harm, skill=job.skill, price=job.price, has_parts=job.has_parts)
    outcome = resolve_alone(rule if harm.lost else _no_roll, job.owner, rules, dice)
    restored = sum(repairs.restored_by(roll.check) for roll in outcome.rolls if roll.check)
    return armor_repair.mended(job.piece, restored, rules), Work(repairs.MINUTES, _parts(outcome), outcome)


class Commission(NamedTuple):
    """A paid smith's job on an item of `owner`, which ends with it whole unless it is past repair."""

    owner: Fighter
    need: RepairNeed
    smith: smith.Smith
    price: int = 0
    has_parts: bool = False


def hire(job: Commission, rules: Rules, dice: Dice) -> Work:
    """Have a paid smith do a job. The only roll is that for parts."""
    needs_parts = job.need.major and not (job.has_parts or job.need.ruined)
    rule = partial(repairs.buy_parts, about="defender") if needs_parts else _no_roll
    outcome = resolve_alone(rule, job.owner, rules, dice)
    minutes = 0 if job.need.ruined else smith.minutes(job.smith, job.need.harm, job.price)
    return Work(minutes, _parts(outcome), outcome)


def _no_roll(resolver: Resolver) -> None:
    """Leave everything as it is."""
