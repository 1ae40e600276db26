"""Keeps the party's card of repairs in step with its jobs and with the sheets."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from sunder_bridge.cards.repairs import repair_cards
from sunder_bridge.handlers.manual_rulings import recompute_tasks
from sunder_bridge.rulings.inputs import snapshot_of
from sunder_bridge.rulings.repair_bill import jobs_of, unused_parts
from sunder_bridge.rulings.repair_jobs import JOBS
from sunder_bridge.rulings.repairables import Repairable, repairable
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import ManualRuling, Task
from sunder_bridge.state.repairs import RepairCard
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message

MOST_CARDS = 5
"""The totals of so many cards go on following undo and redo."""


def open_stop(transaction: Transaction) -> RepairCard | None:
    """Gives the card on which work can be done now."""
    return next((stop for stop in transaction.turn_state.repair_cards if not stop.closed), None)


def show(transaction: Transaction, stop: RepairCard) -> None:
    """Keeps a card as it now is, and posts or redraws it."""
    turn_state = transaction.turn_state
    kept = {one.card: one for one in (*turn_state.repair_cards, stop)}
    turn_state.repair_cards = tuple(kept.values())[-MOST_CARDS:]
    transaction.post(stop.card, *repair_cards(transaction, stop))


def post_anew(transaction: Transaction, tokens: Iterable[str]) -> None:
    """Opens a card at the foot of the chat. One that is open moves there, with its jobs."""
    turn_state, card = transaction.turn_state, transaction.derived_id(transaction.write_id())
    if stop := open_stop(transaction):
        turn_state.repair_cards = tuple(one for one in turn_state.repair_cards if one is not stop)
        transaction.unpost(stop.card)
        stop = replace(stop, card=card, tokens=tuple(dict.fromkeys((*stop.tokens, *tokens))))
    else:
        smith = transaction.settings.smith
        stop = RepairCard(
            card=card,
            tokens=tuple(tokens),
            since=turn_state.next_number,
            combat=turn_state.combat,
            smith_skill=smith.skill,
            smith_fee=smith.fee,
        )
    show(transaction, stop)


def job_task(transaction: Transaction, procedure: str, thing: Repairable, **figures: int | str) -> Task:
    """Makes the task of a job, which uses the parts that an unfinished one on the open card has bought."""
    stop, owner = open_stop(transaction), thing.owner
    if stop and (bought := unused_parts(jobs_of(transaction, stop), owner.uuid, thing.id)):
        figures |= {"parts": bought.parts_percent, "parts_from": bought.parts_from}
    return Task(
        procedure=procedure, token=owner.uuid, item=thing.id, figures=figures, snapshot=snapshot_of(owner)
    )


def smith_figures(smith: TokenState, skill: int) -> dict[str, int | str]:
    """Gives the figures of a task that a character rolls for."""
    figures: dict[str, int | str] = {"skill": skill, "smith": smith.uuid, "smith_name": smith.name}
    tech_level = smith.sheet.tech_level
    return figures if tech_level is None else figures | {"tech_level": tech_level}


def gear_changed(transaction: Transaction, token: str) -> bool:
    """Tells whether the event may have changed this token's wear or figures."""
    fighter = transaction.fighters.get(token)
    if transaction.corrects_the_world:
        return True
    if fighter and (
        fighter.wear != fighter.found_wear or fighter.own_corrections != fighter.stored.own_corrections
    ):
        return True
    # Which actor a token has can't be told without asking for its sheet.
    changed = transaction.corrected_actors()
    return fighter.view.actor in changed if fighter else bool(changed)


def follow(transaction: Transaction) -> None:
    """Redraws each card that the event has touched."""
    for found in transaction.turn_state.repair_cards:
        stop = _open_or_closed(transaction, found)
        stop = stop if stop.closed else _up_to_date(transaction, stop)
        jobs = jobs_of(transaction, stop)
        heeds_sheets = not stop.closed or any(cost.price is None for job in jobs for cost in job.costs)
        worked = stop != found or not transaction.changed.keys().isdisjoint(stop.jobs)
        if worked or (heeds_sheets and _sheets_changed(transaction, stop)):
            for job in jobs:
                _refresh(transaction, job)
            asked_for = stop.card in transaction.cards or stop.jobs != found.jobs
            show(transaction, stop)
            if not asked_for:
                transaction.only_if_there(stop.card)


def _stands(transaction: Transaction, number: int) -> bool:
    """One that is too old to be remembered can no longer be undone."""
    ruling = transaction.ruling(number)
    return ruling is None or not ruling.undone


def _open_or_closed(transaction: Transaction, stop: RepairCard) -> RepairCard:
    """A new combat or a newer card closes it for good. Otherwise it is closed while its Finish stands."""
    turn_state = transaction.turn_state
    reopened = stop.finished_by is not None and not _stands(transaction, stop.finished_by)
    if turn_state.combat in (None, stop.combat) and stop.card == turn_state.repair_cards[-1].card:
        return stop if stop.finished_by is None else replace(stop, closed=not reopened)
    if reopened and stop.closed:
        transaction.notify(Message("repairs-stays_closed"), "warn")
    return replace(stop, closed=True, finished_by=None if reopened else stop.finished_by)


def _up_to_date(transaction: Transaction, stop: RepairCard) -> RepairCard:
    smith = transaction.next_settings.smith
    modifiers = [value for number, value in stop.modifiers if _stands(transaction, number)]
    return replace(
        stop,
        jobs=(*stop.jobs, *_new_jobs(transaction, stop)),
        modifier=modifiers[-1] if modifiers else 0,
        smith_skill=smith.skill,
        smith_fee=smith.fee,
    )


def _sheets_changed(transaction: Transaction, stop: RepairCard) -> bool:
    if stop.closed and all(actor.corrections == actor.found for actor in transaction.actors.values()):
        return False  # Only a price can still matter to it.
    return any(gear_changed(transaction, token) for token in stop.tokens)


def _new_jobs(transaction: Transaction, stop: RepairCard) -> list[int]:
    """A repair that is typed while the card is open counts too."""
    return [
        number
        for number, ruling in transaction.changed.items()
        if number >= stop.since
        and number not in stop.jobs
        and isinstance(ruling, ManualRuling)
        and any(task.procedure in JOBS and task.token in stop.tokens for task in ruling.tasks)
    ]


def _refresh(transaction: Transaction, job: ManualRuling) -> None:
    """A job that waits for its roll must find its item as it is by then."""
    if job.undone or job.effects or not job.rolls.waiting:
        return
    for task in job.tasks:
        owner = transaction.readable(task.token)
        now = repairable(owner, task.item or "") if owner else None
        if now and (
            now != repairable(now.owner, now.id, task.snapshot.wear_of)
            or gear_changed(transaction, task.token)
        ):
            with suppress(Refused):  # Another task's token may be gone.
                recompute_tasks(transaction, transaction.edit(job))
            return
