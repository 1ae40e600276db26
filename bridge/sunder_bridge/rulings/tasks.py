"""Resolves the rules that are no attack, such as a repair. Nothing here changes the ruling."""

from collections.abc import Callable, Container, Mapping
from functools import partial
from typing import NamedTuple

from sunder_bridge.rulings.consequences import body_effects, damage_effects, loosening
from sunder_bridge.rulings.dice import NamedRolls, die_name, rolls_of, throw, waits_on_a_button
from sunder_bridge.rulings.inputs import Touched, as_found, touched
from sunder_bridge.rulings.last_word import needs_the_gms_word, short_of_death
from sunder_bridge.rulings.repair_jobs import JOBS, RepairJob, do_job
from sunder_bridge.sheets import Item, is_armor_id, make_fighter
from sunder_bridge.state.effects import ClearStatus, Effect
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.interface import DieKey
from sunder_bridge.state.records import ManualRuling, Task
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_rules import (
    Answer,
    Damage,
    Dice,
    Fighter,
    Outcome,
    Request,
    Rules,
    Slot,
    item_damage,
    resolve,
    resolve_alone,
)
from sunder_rules.book import death, recovery
from sunder_rules.model.damage import IGNORES_DR


class TaskInput(NamedTuple):
    """What a procedure is given. The fighter holds the task's item, or with none, what he had in hand."""

    fighter: Fighter
    slot: Slot
    """Where he holds the task's item."""
    figures: Mapping[str, int | str]
    rules: Rules


def _damage(task: TaskInput, dice: Dice) -> Outcome:
    blow, rules = Damage.parse(str(task.figures["damage"])), task.rules
    if blow.divisor == IGNORES_DR:
        # The GM has said how many HP are lost, and not even a whip loses fewer.
        rules = rules._replace(flexible_weapons=False)
    return resolve(item_damage(task.fighter, task.slot, blow), rules, dice)


def _nothing(task: TaskInput, dice: Dice) -> Outcome:
    return resolve_alone(lambda _: None, task.fighter, task.rules, dice)


def _consciousness(task: TaskInput, dice: Dice) -> Outcome:
    fighter = task.fighter._replace(current_hp=int(task.figures["hp"]))
    return resolve_alone(recovery.stay_conscious, fighter, task.rules, dice)


def _stun(task: TaskInput, dice: Dice) -> Outcome:
    return resolve_alone(recovery.end_stun, task.fighter, task.rules, dice)


def _mental_stun(task: TaskInput, dice: Dice) -> Outcome:
    iq, reflexes = int(task.figures["iq"]), bool(task.figures["combat_reflexes"])
    rule = partial(recovery.end_mental_stun, iq=iq, combat_reflexes=reflexes)
    return resolve_alone(rule, task.fighter, task.rules, dice)


def _mortal_wound(task: TaskInput, dice: Dice) -> Outcome:
    return resolve_alone(death.linger, task.fighter._replace(mortally_wounded=True), task.rules, dice)


PROCEDURES: dict[str, Callable[[TaskInput, Dice], Outcome]] = {
    "damage": _damage,
    "consciousness": _consciousness,
    "stun": _stun,
    "mental_stun": _mental_stun,
    "mortal_wound": _mortal_wound,
}
"""By the name that tasks are stored with. Each one's headline is the sentence `task-NAME`.

Repairs, which also serve armor and have a cost, are the JOBS of `repair_jobs.py`.
"""
STUNS = {"stun": "stunned", "mental_stun": "mentally_stunned"}
"""The condition that each of these procedures ends."""
MOST_TURN_TASKS = 100


class TaskResult(NamedTuple):
    """One task as resolved."""

    task: Task
    owner: TokenState
    fighter: Fighter
    items: dict[Slot, Item]
    outcome: Outcome
    rolls: NamedRolls
    job: RepairJob | None = None

    @property
    def touched(self) -> list[Touched]:
        """His items to which something happened."""
        return touched(self.items, self.task.snapshot, self.outcome.defender)


class ResolvedTasks(NamedTuple):
    """All of a ruling's tasks as resolved."""

    results: list[TaskResult]
    effects: tuple[Effect, ...]
    log: RollLog
    killed: list[str]
    """Those whom the rules kill, and who die only on the GM's word."""

    @property
    def rolls(self) -> NamedRolls:
        """The rolls of all its tasks."""
        return {name: roll for result in self.results for name, roll in result.rolls.items()}


def resolve_tasks(
    transaction: Transaction, ruling: ManualRuling, released: Container[str] | None = ()
) -> ResolvedTasks:
    """Runs the rules on a ruling's tasks. `released` names the rolls that a click has asked for; None is all.

    Raises Refused if a task's token or item is gone.
    """
    transaction.need(*(task.token for task in ruling.tasks))
    results, effects, killed = [], list[Effect](), []
    log = ruling.rolls.with_waiting(())
    for place, task in enumerate(ruling.tasks):
        owner, items = _participants(transaction, ruling, task)
        plain = make_fighter(
            owner.sheet, items.get("weapon") or items.get("shield"), shield=items.get("shield")
        )
        fighter = as_found(plain, owner, task.snapshot, items)
        dice = _TaskDice(transaction, ruling, place, _roller(transaction, task, owner), log, released)
        job = do_job(ruling, task, owner, fighter, dice) if task.procedure in JOBS else None
        slot: Slot = "weapon" if "weapon" in items else "shield"
        procedure = _nothing if task.set_aside or job else PROCEDURES[task.procedure]
        outcome = (
            job.outcome if job else procedure(TaskInput(fighter, slot, task.figures, ruling.rules), dice)
        )
        if needs_the_gms_word(owner, outcome.defender):
            killed.append(owner.uuid)
            outcome = outcome._replace(defender=short_of_death(ruling, owner, outcome.defender))
        log = dice.log
        rolls = {_placed(place, name): roll for name, roll in rolls_of(outcome).items()}
        results.append(TaskResult(task, owner, fighter, items, outcome, rolls, job))
        effects += job.effects if job else _effects(transaction, ruling, place, results[-1])
    return ResolvedTasks(results, tuple(effects), log, killed)


def _participants(
    transaction: Transaction, ruling: ManualRuling, task: Task
) -> tuple[TokenState, dict[Slot, Item]]:
    owner = transaction.fighter(task.token)
    if owner is None:
        raise Refused("gone-owner", number=ruling.number)
    ids = [task.item] if task.item else [task.snapshot.hand, task.snapshot.shield]
    items = [item for item_id in ids if item_id and (item := owner.sheet.item(item_id)) and item.gear]
    if task.item and not (items or is_armor_id(task.item)):
        raise Refused("gone-gear", number=ruling.number)
    return owner, {"shield" if item.shield else "weapon": item for item in items}


def _roller(transaction: Transaction, task: Task, owner: TokenState) -> TokenState:
    """A repair is rolled by its smith. Once his token is gone, the item's owner has the button."""
    return transaction.readable(str(task.figures.get("smith", ""))) or owner


def _effects(transaction: Transaction, ruling: ManualRuling, place: int, result: TaskResult) -> list[Effect]:
    token, fate = result.owner.uuid, result.outcome.defender
    effects: list[Effect] = []
    for slot, item in result.items.items():
        if after := getattr(fate, slot):
            effects += damage_effects(token, item.name, result.task.snapshot.wear_of(item.id), after)
    for one in result.touched:
        if loosed := loosening(transaction, f"{ruling.card}/{place}/{one.slot}", token, one):
            effects.append(loosed)
    if fate.recovered:
        effects.append(
            ClearStatus(token=token, status=result.owner.format.statuses[STUNS[result.task.procedure]])
        )
    return effects + list(body_effects(transaction, ruling, result.owner, fate, transaction.turn_state.turn))


def _placed(place: int, name: str) -> str:
    """The rolls of a ruling's second task are named `2:repair`, and so on."""
    return f"{place + 1}:{name}" if place else name


def waits_for_a_roll(ruling: ManualRuling, task: Task) -> bool:
    """Tells whether one of this task's rolls is on a button."""
    prefix = _placed(ruling.tasks.index(task), "")
    return any(
        name.removeprefix(prefix) == name.rpartition(":")[2] and name.startswith(prefix)
        for name, _ in ruling.rolls.waiting
    )


def task_die_key(ruling: ManualRuling, name: str, attempt: int) -> DieKey:
    """Gives the key of one attempt at a task's roll. Each task of a ruling has dice of its own."""
    number, _, plain = name.rpartition(":")
    # The rolls of a round's turns are joined by more as it goes on.
    room = MOST_TURN_TASKS if ruling.tasks[0].turn else len(ruling.tasks)
    return DieKey(ruling.number, plain, attempt * room + int(number or 1) - 1)


class _TaskDice:
    def __init__(
        self,
        transaction: Transaction,
        ruling: ManualRuling,
        place: int,
        roller: TokenState,
        log: RollLog,
        released: Container[str] | None,
    ) -> None:
        self._transaction = transaction
        self._ruling = ruling
        self._place = place
        self._roller = roller
        self._released = released
        self.log = log

    def roll(self, request: Request) -> Answer:
        name = _placed(self._place, die_name(request))
        if name in self.log.totals:
            return self.log.answer(name)
        asked_for = self._released is None or name in self._released
        by_a_player = self._roller.is_player and self._ruling.public
        if not asked_for and waits_on_a_button(self._transaction, request, by_a_player=by_a_player):
            self.log = self.log.with_waiting((*self.log.waiting, (name, self._roller.uuid)))
            if by_a_player and request.spec.own_roll:
                self.log = self.log.left_to(self._roller.uuid, name, request)
            return None
        key = task_die_key(self._ruling, name, self.log.attempts.get(name, 0))
        total = throw(self._transaction, key, request.formula)
        self.log = self.log.with_totals({name: total})
        return total
