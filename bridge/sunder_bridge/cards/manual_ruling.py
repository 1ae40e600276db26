"""The card of a ruling that is no attack."""

from collections.abc import Mapping, Sequence

from sunder_bridge.cards.badges import condition
from sunder_bridge.cards.controls import death_controls, reveal_control, undo_bar
from sunder_bridge.cards.extending import extend_controls
from sunder_bridge.cards.facts import task_facts
from sunder_bridge.cards.repair_jobs import job_facts, job_headline
from sunder_bridge.cards.roll_buttons import roll_controls
from sunder_bridge.cards.troubles import add_troubles, qualified
from sunder_bridge.cards.working import task_working
from sunder_bridge.rulings.tasks import TaskResult
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.state.records import ManualRuling, Telling
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.ruling import DeathVerdict
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.message import Message
from sunder_bridge.text.steps import die_label
from sunder_bridge.text.view import Card, Fact, Line


def _headline(result: TaskResult) -> Message:
    task, name = result.task, result.owner.name
    if task.set_aside:
        return Message(f"turn-{task.set_aside}", name=name)
    if result.job:
        return job_headline(task, result.job)
    if result.outcome.waiting and task.turn:
        return Message("turn-waiting", name=name, die=die_label(result.outcome.waiting[0].name))
    if result.outcome.waiting:
        return Message("task-waiting", name=name)
    if task.item is None:
        fate = result.outcome.defender
        return Message(
            f"task-{task.procedure}",
            name=name,
            result="better" if fate.recovered else "worse" if fate.prone else "same",
        )
    ((slot, item),) = result.items.items()
    after = getattr(result.outcome.defender, slot)
    now = Wear(id=item.id, lost=after.lost, state=after.state, remnant=after.remnant)
    state = tuple(condition(now, after.max_hp)[0]) or Message("upkeep-whole")
    return Message(f"task-{task.procedure}", name=name, item=item.name, state=state)


def _facts(result: TaskResult, deaths: Mapping[str, DeathVerdict]) -> list[Message]:
    return (
        job_facts(result.task, result.job)
        if result.job
        else task_facts(result, deaths.get(result.owner.uuid))
    )


def tell_tasks(results: Sequence[TaskResult], deaths: Mapping[str, DeathVerdict], log: RollLog) -> Telling:
    """Puts resolved tasks into messages: a headline and the facts of each, and all their working."""
    working = (line for result in results for line in task_working(result, log))
    first = results[0]
    if first.task.turn and not first.owner.is_player:
        one_line = Message(
            "turn-round", round=first.task.figures["round"], rolls=tuple(map(_headline, results))
        )
        return Telling(one_line, (), tuple(working))
    title, *lines = (line for result in results for line in (_headline(result), *_facts(result, deaths)))
    costs = (result.job.cost for result in results if result.job and not result.outcome.waiting)
    return Telling(title, tuple(lines), tuple(working), tuple(costs))


def manual_ruling_cards(ruling: ManualRuling, world: WorldSetup) -> tuple[Card, Card | None]:
    """Makes the GM's card, and the players' if it is public. The working, with its figures, is the GM's."""

    def card() -> Card:
        return Card(
            ruling.title,
            "exchange",
            state="undone" if ruling.undone else None,
            number=ruling.number,
            tags=[Message("tag-undone")] if ruling.undone else [],
            facts=[Fact(line) for line in ruling.lines],
            controls=[]
            if ruling.undone
            else [one for roll in ruling.rolls.waiting for one in roll_controls(ruling, roll, world)],
        )

    for_gm = card()
    for_gm.working = [Line(line) for line in ruling.working]
    for_gm.controls += [*death_controls(ruling), *extend_controls(ruling)]
    if ruling.blind and not ruling.undone:
        for_gm.state = "provisional"
        for_gm.notes.append(Message("note-blind"))
        for_gm.controls.append(reveal_control(ruling))
    add_troubles(for_gm, ruling)
    for_gm.bar = undo_bar(ruling)
    return for_gm, qualified(card(), ruling) if ruling.public else None
