"""What the card of one repair says: what became of the item, why, and what it took."""

from collections.abc import Iterator

from sunder_bridge.cards.badges import condition
from sunder_bridge.rulings.repair_bill import share_of
from sunder_bridge.rulings.repair_jobs import REPLACE, ROLL, RepairJob
from sunder_bridge.rulings.repairables import Repairable
from sunder_bridge.state.records import Task
from sunder_bridge.text.amounts import duration, money
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.steps import roll_in_words


def state_of(thing: Repairable) -> tuple[Text, ...]:
    """Tells its wear in a few words."""
    full = thing.item.hp if thing.item else None
    return tuple(word for wear in thing.wear for word in condition(wear, full)[0]) or (
        Message("upkeep-whole"),
    )


def _restored(job: RepairJob) -> int:
    return sum(wear.lost for wear in job.before.wear) - sum(wear.lost for wear in job.after.wear)


def _mended(job: RepairJob) -> bool:
    return job.before.wear[0].state == "broken" and job.after.wear[0].state == "sound"


def job_headline(task: Task, job: RepairJob) -> Message:
    """Says what became of the item."""
    name, item, state = job.cost.owner, job.cost.name, state_of(job.after)
    if job.outcome.waiting:
        return Message("repairs-waiting", worker=job.cost.worker_name, name=name, item=item)
    if task.procedure == REPLACE:
        return Message("repairs-replaced", name=name, item=item)
    if _restored(job) < 0:
        return Message("repairs-botched", name=name, item=item, state=state)
    return Message(
        "task-repair", name=name, item=item, state=state, restored=_restored(job) or int(_mended(job))
    )


def _modifiers(task: Task, job: RepairJob) -> Iterator[Message]:
    need, skill, price = job.before.need(job.rules), int(task.figures["skill"]), job.before.dollars
    yield Message("repairs-skill", skill=skill)
    if modifier := int(task.figures.get("modifier", 0)):
        yield Message("repairs-for_tools", modifier=modifier)
    minor = need._replace(harm=need.harm._replace(major=0)).target(skill, price)
    if minor != skill:
        key = "repairs-for_no_price" if job.before.price is None else "repairs-for_price"
        yield Message(key, modifier=minor - skill)
    if need.major:
        yield Message("repairs-for_major", modifier=need.target(skill, price) - minor)


def _roll(task: Task, job: RepairJob) -> Iterator[Message]:
    need, worker, why = job.before.need(job.rules), job.cost.worker_name, tuple(_modifiers(task, job))
    roll = next((roll for roll in job.outcome.rolls if roll.check), None)
    if need.ruined or need.whole:
        yield Message("repairs-ruined" if need.ruined else "repairs-needless")
    elif job.outcome.waiting:
        yield Message("repairs-will_roll", why=why)
    elif roll is None:
        yield Message("repairs-hopeless", why=why)
    else:
        restored = _restored(job)
        if restored <= 0:
            result = Message("repairs-loses", lost=-restored) if restored else Message("repairs-no_good")
            result = Message("repairs-in_one_piece") if _mended(job) else result
        else:
            result = Message("repairs-regains" if job.before.item else "repairs-wear_off", restored=restored)
        yield Message("repairs-rolled", worker=worker, why=why, roll=roll_in_words(roll), result=result)
        yield Message("repairs-took", time=duration(job.cost.minutes))


def _parts(task: Task, job: RepairJob) -> Iterator[Message]:
    cost = job.cost
    if cost.parts_percent and "parts" in task.figures:
        yield Message("repairs-same_parts", number=cost.parts_from)
    elif cost.parts_percent and cost.price is None:
        yield Message("repairs-parts_unpriced", percent=cost.parts_percent)
    elif cost.parts_percent and cost.price is not None:
        amount = money(share_of(cost.price, cost.parts_percent))
        yield Message("repairs-parts", percent=cost.parts_percent, price=money(cost.price), amount=amount)


def job_facts(task: Task, job: RepairJob) -> list[Message]:
    """Says why, and what it took."""
    cost = job.cost
    if task.procedure == REPLACE:
        return [
            Message("repairs-new_unpriced")
            if cost.price is None
            else Message("repairs-new", price=money(cost.price))
        ]
    if task.procedure == ROLL:
        return [*_roll(task, job), *_parts(task, job)]
    if job.outcome.waiting:
        return []
    if not cost.minutes:
        return [Message("repairs-ruined" if job.before.need(job.rules).ruined else "repairs-needless")]
    rate = money(100 * int(task.figures["fee"]))
    return [
        Message("repairs-paid", time=duration(cost.minutes), rate=rate, fee=money(cost.fee)),
        *_parts(task, job),
    ]
