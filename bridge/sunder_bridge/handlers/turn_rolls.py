"""The rolls that turns call for: to stay conscious as one starts, and to recover from stun as one ends."""

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import islice

from sunder_bridge.handlers.manual_rulings import is_seen, start_tasks, update_tasks
from sunder_bridge.rulings.inputs import snapshot_of
from sunder_bridge.rulings.tasks import MOST_TURN_TASKS, STUNS, waits_for_a_roll
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import ManualRuling, Task
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, term

_LOOK_BACK = 100
_HEALTH_ROLLS = ("consciousness", "mortal_wound", *STUNS)


def health_task(procedure: str, fighter: TokenState, turn: str = "", round_number: int = 0) -> Task:
    """Makes the task of a roll to stay conscious, to end a stun or to outlast a mortal wound."""
    sheet = fighter.sheet
    figures: dict[str, int | str] = {"hp": fighter.hp, "round": round_number}
    if procedure == "mental_stun":
        figures |= {"iq": sheet.iq, "combat_reflexes": int(sheet.traits.combat_reflexes)}
    return Task(
        procedure=procedure, token=fighter.uuid, figures=figures, snapshot=snapshot_of(fighter), turn=turn
    )


def rolls_are_made(transaction: Transaction) -> bool:
    """Tells whether turns call for any roll at all."""
    return not (transaction.settings.paused or transaction.settings.preview or transaction.gear_only)


def _is_out(fighter: TokenState) -> bool:
    return any(map(fighter.has_condition, ("unconscious", "dead", "asleep")))


def end_turn(transaction: Transaction, fighter: TokenState | None, turn: str, round_number: int) -> None:
    """Has a stunned fighter roll to recover, as his turn ends."""
    if not (fighter and rolls_are_made(transaction) and transaction.rules.stun_recovery) or _is_out(fighter):
        return
    for procedure, condition in STUNS.items():
        if fighter.has_condition(condition):
            _call_for(transaction, fighter, health_task(procedure, fighter, turn, round_number))


def _is_stunned(fighter: TokenState) -> bool:
    return any(map(fighter.has_condition, STUNS.values()))


def _has_defended(transaction: Transaction, fighter: TokenState, turns: Container[str]) -> bool:
    return any(
        isinstance(one, ExchangeRecord)
        and one.defender == fighter.uuid
        and one.defenses
        and one.turn in turns
        for one in islice(transaction.newest_first(), _LOOK_BACK)
        if not one.undone
    )


def start_turn(transaction: Transaction, fighter: TokenState | None, last_round: Container[str] = ()) -> None:
    """Has a fighter at 0 HP or less roll to stay conscious.

    One who is stunned does nothing, and need not, unless he has defended in the turns of the `last_round`.
    """
    if not (
        fighter and fighter.hp <= 0 and rolls_are_made(transaction) and transaction.rules.consciousness_rolls
    ):
        return
    if not _is_out(fighter) and (not _is_stunned(fighter) or _has_defended(transaction, fighter, last_round)):
        turn_state = transaction.turn_state
        _call_for(
            transaction, fighter, health_task("consciousness", fighter, turn_state.turn, turn_state.round)
        )


def step_back(transaction: Transaction, unended: Container[str], unbegun: Container[str]) -> None:
    """Sets aside the rolls that the ends and starts of these turns called for."""
    for ruling, task in list(_turn_tasks(transaction)) if rolls_are_made(transaction) else ():
        if task.turn in (unended if task.procedure in STUNS else unbegun) and not task.set_aside:
            _change(transaction, ruling, task, replace(task, set_aside="stepped_back"))


def skip(transaction: Transaction, ruling: ManualRuling, *tasks: Task) -> None:
    """Lets rolls go unmade."""
    for task in tasks:
        _change(transaction, ruling, task, replace(task, set_aside="skipped"))


def is_called_for(transaction: Transaction, procedure: str, fighter: TokenState) -> bool:
    """Tells whether a fighter, as he is now, has any need of one of these rolls."""
    if fighter.has_condition("dead"):
        return False
    if procedure == "mortal_wound":
        # A client that has no icon for a mortal wound can't tell who has one.
        return fighter.health.mortally_wounded if transaction.world.wounds else fighter.hp < 0
    if procedure in STUNS:
        return fighter.has_condition(STUNS[procedure])
    return fighter.hp <= 0 and not fighter.has_condition("unconscious")


def _waiting(transaction: Transaction) -> list[tuple[ManualRuling, Task]]:
    return [
        (ruling, task)
        for ruling in islice(transaction.newest_first(), _LOOK_BACK if rolls_are_made(transaction) else 0)
        if isinstance(ruling, ManualRuling) and ruling.rolls.waiting and not ruling.undone
        for task in ruling.tasks
        if task.procedure in _HEALTH_ROLLS and waits_for_a_roll(ruling, task)
    ]


def _drop(transaction: Transaction, ruling: ManualRuling, task: Task) -> None:
    if ruling.number not in transaction.changed:
        transaction.only_redrawn.add(ruling.number)
    skip(transaction, ruling, task)


def drop_needless_rolls(transaction: Transaction) -> None:
    """Takes away the buttons of those who have been healed, or are past rolling, since they were asked."""
    for ruling, task in _waiting(transaction):
        fighter = transaction.fighters.get(task.token)
        if fighter and not is_called_for(transaction, task.procedure, fighter):
            _drop(transaction, ruling, task)


def end_combat(transaction: Transaction) -> None:
    """Takes away the buttons of the turns' rolls that nobody has made."""
    for ruling, task in _waiting(transaction):
        if task.turn:
            _drop(transaction, ruling, task)


def follow_recovery(transaction: Transaction) -> None:
    """Starts the present turn anew for one who shakes off his stun only now, by a roll that came late."""
    fighter = transaction.fighters.get(transaction.turn_state.combatant or "")
    stuns = (fighter.format.statuses[condition] for condition in STUNS.values()) if fighter else ()
    if fighter and not _is_stunned(fighter) and any(status in fighter.view.statuses for status in stuns):
        start_turn(transaction, fighter)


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
            transaction.notify(
                Message("turn-unmade", name=fighter.name, die=term("die", task.procedure)), "warn"
            )
    shared = None if fighter.is_player else _with_the_other_mooks(transaction, earlier, fighter, task)
    if shared:
        shared.add_task(task)
        update_tasks(transaction, shared)
        transaction.notify(shared.title)  # Its card may be far up the log by now.
    else:
        start_tasks(transaction, [task], [fighter] if is_told(transaction, fighter) else [])


def is_told(transaction: Transaction, fighter: TokenState) -> bool:
    """Tells whether the table hears of a fighter's rolls. Game Aid's settings may keep an NPC's quiet."""
    dialog = transaction.dialog
    return is_seen(fighter) and (
        fighter.is_player or not (dialog.whisper_effects or dialog.public == "never")
    )


def _with_the_other_mooks(
    transaction: Transaction, earlier: list[tuple[ManualRuling, Task]], fighter: TokenState, task: Task
) -> ManualRuling | None:
    """The ruling of this round's rolls for the GM's tokens that are as hidden as this one."""
    this_round = task.turn.rpartition("/")[0]
    for ruling, other in earlier:
        if other.turn.rpartition("/")[0] != this_round or other != ruling.tasks[0]:
            continue
        alike = ruling.public == is_told(transaction, fighter) and len(ruling.tasks) < MOST_TURN_TASKS
        if alike and _can_go_on(transaction, ruling) and not transaction.fighters[other.token].is_player:
            return transaction.edit(ruling)
    return None
