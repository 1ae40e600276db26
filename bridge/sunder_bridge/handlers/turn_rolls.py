"""The rolls that turns call for: to stay conscious as one starts, and to recover from stun as one ends."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import islice

from sunder_bridge.handlers.manual_rulings import is_seen, start_tasks, update_tasks
from sunder_bridge.rulings.inputs import snapshot_of
from sunder_bridge.rulings.tasks import MOST_TURN_TASKS, STUNS, waits_for_a_roll
from sunder_bridge.state.records import ManualRuling, Task
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction

_LOOK_BACK = 100


def health_task(procedure: str, fighter: TokenState, turn: str = "", round_number: int = 0) -> Task:
    """Makes the task of a roll to stay conscious, to end a stun or to outlast a mortal wound."""
    sheet = fighter.sheet
    figures: dict[str, int | str] = {"hp": fighter.hp, "round": round_number}
    if procedure == "mental_stun":
        figures |= {"iq": sheet.iq, "combat_reflexes": int(sheet.traits.combat_reflexes)}
    return Task(
        procedure=procedure, token=fighter.uuid, figures=figures, snapshot=snapshot_of(fighter), turn=turn
    )


def _rolls_are_made(transaction: Transaction) -> bool:
    return not (transaction.settings.paused or transaction.settings.preview or transaction.gear_only)


def _is_out(fighter: TokenState) -> bool:
    return any(map(fighter.has_condition, ("unconscious", "dead", "asleep")))


def end_turn(transaction: Transaction, fighter: TokenState | None, turn: str, round_number: int) -> None:
    """Has a stunned fighter roll to recover, as his turn ends."""
    if not (fighter and _rolls_are_made(transaction) and transaction.rules.stun_recovery) or _is_out(fighter):
        return
    for procedure, condition in STUNS.items():
        if fighter.has_condition(condition):
            _call_for(transaction, fighter, health_task(procedure, fighter, turn, round_number))


def start_turn(transaction: Transaction, fighter: TokenState | None) -> None:
    """Has a fighter at 0 HP or less roll to stay conscious. One who is stunned does nothing, and need not."""
    if not (
        fighter and fighter.hp <= 0 and _rolls_are_made(transaction) and transaction.rules.consciousness_rolls
    ):
        return
    if not (_is_out(fighter) or any(map(fighter.has_condition, STUNS.values()))):
        turn_state = transaction.turn_state
        _call_for(
            transaction, fighter, health_task("consciousness", fighter, turn_state.turn, turn_state.round)
        )


def step_back(transaction: Transaction, unended: Container[str], unbegun: Container[str]) -> None:
    """Sets aside the rolls that the ends and starts of these turns called for."""
    for ruling, task in list(_turn_tasks(transaction)) if _rolls_are_made(transaction) else ():
        if task.turn in (unended if task.procedure in STUNS else unbegun) and not task.set_aside:
            _change(transaction, ruling, task, replace(task, set_aside="stepped_back"))


def skip(transaction: Transaction, ruling: ManualRuling, task: Task) -> None:
    """Lets a roll go unmade."""
    _change(transaction, ruling, task, replace(task, set_aside="skipped"))


def _turn_tasks(transaction: Transaction) -> Iterator[tuple[ManualRuling, Task]]:
    for ruling in islice(transaction.newest_first(), _LOOK_BACK):
        if isinstance(ruling, ManualRuling):
            yield from ((ruling, task) for task in ruling.tasks if task.turn)


def _can_go_on(transaction: Transaction, ruling: ManualRuling) -> bool:
    """A mook is often deleted as soon as he falls, and then his round's rolls can't be worked out again."""
    transaction.need(*(task.token for task in ruling.tasks))
    return not ruling.undone and all(transaction.readable(task.token) for task in ruling.tasks)


def _change(transaction: Transaction, ruling: ManualRuling, task: Task, changed: Task) -> None:
    if _can_go_on(transaction, ruling):
        mine = transaction.edit(ruling)
        mine.replace_task(task, changed)
        update_tasks(transaction, mine)


def _call_for(transaction: Transaction, fighter: TokenState, task: Task) -> None:
    earlier = list(_turn_tasks(transaction))
    for ruling, other in earlier:
        if (other.token, other.procedure) != (task.token, task.procedure):
            continue
        if other.turn == task.turn:
            # The tracker has been here before, and the same dice count again.
            if other.set_aside == "stepped_back":
                _change(transaction, ruling, other, task)
            return
        if waits_for_a_roll(ruling, other):
            skip(transaction, ruling, other)
    shared = None if fighter.is_player else _with_the_other_mooks(transaction, earlier, fighter, task)
    if shared:
        shared.add_task(task)
        update_tasks(transaction, shared)
        transaction.notify(shared.title)  # Its card may be far up the log by now.
    else:
        start_tasks(transaction, [task], [fighter])


def _with_the_other_mooks(
    transaction: Transaction, earlier: list[tuple[ManualRuling, Task]], fighter: TokenState, task: Task
) -> ManualRuling | None:
    """The ruling of this round's rolls for the GM's tokens that are as hidden as this one."""
    this_round = task.turn.rpartition("/")[0]
    for ruling, other in earlier:
        if other.turn.rpartition("/")[0] != this_round or other != ruling.tasks[0]:
            continue
        alike = ruling.public == is_seen(fighter) and len(ruling.tasks) < MOST_TURN_TASKS
        if alike and _can_go_on(transaction, ruling) and not transaction.fighters[other.token].is_player:
            return transaction.edit(ruling)
    return None
