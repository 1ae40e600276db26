"""One attempt at a repair, by whichever rule is in force for the item."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sunder_rules.book import repairs
from sunder_rules.engine import resolve_alone
from sunder_rules.house import first_aid
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Fighter, Slot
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
    parts = sum(10 * (roll.total or 0) for roll in outcome.rolls if roll.spec is repairs.PARTS_ROLL)
    return RepairOutcome(after, after.hp - item.hp, minutes, parts, outcome)


def _method(job: Repair, item: HeldItem, rules: Rules) -> tuple[Callable[[Resolver], None], int]:
    """Choose the rule that this repair goes by, and give the minutes that it takes."""
    if item.state == "destroyed":
        return lambda resolver: resolver.note(_RUINED, item), 0
    if item.state == "sound" and item.hp >= item.max_hp:
        return lambda resolver: resolver.note(_WHOLE, item), 0
    model = shield_model(rules) if job.slot == "shield" else parry_model(rules)
    if item.state == "sound" and model.repairs_as_first_aid:
        minutes = first_aid.minutes(job.tech_level)
        return partial(first_aid.patch, item=item, skill=job.skill, tech_level=job.tech_level), minutes
    return partial(repairs.by_the_book, item=item, skill=job.skill, price=job.price), repairs.MINUTES
