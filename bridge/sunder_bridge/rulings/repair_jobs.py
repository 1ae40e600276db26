"""Resolves one job on an item or on armor: a character's roll, a paid smith's work, or a replacement."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sunder_bridge.rulings.repairables import Repairable, repairable
from sunder_bridge.state.effects import Effect, ItemChange, ItemDamage
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import ManualRuling, Task
from sunder_bridge.state.repairs import PAID_SMITH, Cost
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.message import Message
from sunder_rules import Dice, Fighter, Outcome, Repair, Rules, repair, resolve_alone
from sunder_rules.house.smith import Smith, fee_in_cents
from sunder_rules.model.wear import state_changed
from sunder_rules.repairing import ArmorRepair, Commission, Work, hire, repair_armor

ROLL, SMITH, REPLACE = JOBS = ("repair", "smith", "replace")
"""The procedures that their tasks are stored with.

A task's figures are the `skill` to roll against or the paid smith's, with his `fee`; the token and the name
of a character who is the `smith`, his `tech_level` and the `modifier`; and the `parts` that ruling
`parts_from` bought.
"""


class RepairJob(NamedTuple):
    """One job as resolved."""

    before: Repairable
    after: Repairable
    cost: Cost
    outcome: Outcome
    rules: Rules

    @property
    def effects(self) -> list[Effect]:
        """What brings the sheet from the one to the other."""
        pairs = zip(self.before.wear, self.after.wear, strict=True)
        return [effect for old, new in pairs for effect in _changes(self.cost.token, old, new)]


def _changes(token: str, old: Wear, new: Wear) -> Iterator[Effect]:
    if new.lost != old.lost:
        yield ItemDamage(token=token, item=old.id, name=old.name, by=new.lost - old.lost)
    if state_changed(old, new):
        yield ItemChange(
            token=token, item=old.id, name=old.name, after={"state": new.state, "remnant": new.remnant}
        )
    if new.hold != old.hold:
        yield ItemChange(
            token=token, item=old.id, name=old.name, after={"hold": new.hold, "flung": 0, "marker": None}
        )


def _whole(thing: Repairable) -> tuple[Wear, ...]:
    return tuple(replace(wear, lost=0, state="sound", remnant=None) for wear in thing.wear)


def _attempt(
    task: Task, thing: Repairable, fighter: Fighter, rules: Rules, dice: Dice
) -> tuple[tuple[Wear, ...], Work]:
    skill, has_parts = (
        int(task.figures["skill"]) + int(task.figures.get("modifier", 0)),
        "parts" in task.figures,
    )
    if thing.item is None:
        layers, work = repair_armor(
            ArmorRepair(fighter, thing.layers, skill, thing.dollars, has_parts), rules, dice
        )
        wear = tuple(replace(old, lost=layer.wear) for old, layer in zip(thing.wear, layers, strict=True))
    else:
        job = Repair(
            fighter, "shield" if thing.item.shield else "weapon", skill, thing.dollars, has_parts=has_parts
        )
        done = repair(
            job._replace(tech_level=int(task.figures.get("tech_level", job.tech_level))), rules, dice
        )
        wear = (
            replace(thing.wear[0], lost=done.item.lost, state=done.item.state, remnant=done.item.remnant),
        )
        work = Work(done.minutes, done.parts_percent, done.outcome)
    return wear, work if work.outcome.rolls else work._replace(minutes=0)


def do_job(ruling: ManualRuling, task: Task, owner: TokenState, fighter: Fighter, dice: Dice) -> RepairJob:
    """Runs the rules on a job, with the wear that its task found. Raises Refused if its item is gone."""
    thing, rules, figures = (
        repairable(owner, task.item or "", task.snapshot.wear_of),
        ruling.rules,
        task.figures,
    )
    if thing is None:
        raise Refused("gone-gear", number=ruling.number)
    need = thing.need(rules)
    cost = Cost(token=owner.uuid, owner=owner.name, item=thing.id, name=thing.name, price=thing.price)
    if task.procedure == ROLL:
        wear, work = _attempt(task, thing, fighter, rules, dice)
        worker, name = figures.get("smith", owner.uuid), figures.get("smith_name", owner.name)
        cost = replace(cost, worker=str(worker), worker_name=str(name))
    elif task.procedure == SMITH:
        smith = Smith(int(figures["skill"]), int(figures["fee"]))
        work = hire(Commission(fighter, need, smith, thing.dollars, "parts" in figures), rules, dice)
        wear = thing.wear if need.ruined or work.outcome.waiting else _whole(thing)
        cost = replace(
            cost,
            worker=PAID_SMITH,
            worker_name=Message("repairs-the_smith"),
            fee=fee_in_cents(smith, work.minutes),
        )
    else:
        work = Work(0, 0, resolve_alone(lambda _: None, fighter, rules, dice))
        # The new one does not lie where the old one fell.
        wear, cost = tuple(replace(one, hold="ready") for one in _whole(thing)), replace(cost, replaced=True)
    after = replace(thing, wear=wear)
    if work.parts_percent:
        cost = replace(cost, parts_percent=work.parts_percent, parts_from=ruling.number)
    elif "parts" in figures and need.major and work.minutes:
        cost = replace(cost, parts_percent=int(figures["parts"]), parts_from=int(figures["parts_from"]))
    cost = replace(
        cost, minutes=work.minutes, parts_left=bool(cost.parts_percent) and after.need(rules).major
    )
    return RepairJob(thing, after, cost, work.outcome, rules)
