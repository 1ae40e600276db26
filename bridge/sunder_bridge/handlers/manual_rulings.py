"""Rulings that are no attack. Each has a number, and can be undone like any other."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace

from sunder_bridge.cards.manual_ruling import manual_ruling_cards, tell_tasks
from sunder_bridge.rulings.inputs import snapshot_of
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.rulings.tasks import resolve_tasks
from sunder_bridge.sheets import Item
from sunder_bridge.state.effects import Effect, EndPenalty, HideItem, ItemChange, ItemDamage, Throw
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import ManualRuling, Task
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import WearChange
from sunder_bridge.text.message import Message, Text

IN_HAND: WearChange = {"hold": "ready", "flung": 0, "marker": None}


def is_seen(fighter: TokenState) -> bool:
    """Tells whether a card about this token would give away nothing hidden."""
    return not (fighter.view.hidden or any(wear.secrets for wear in fighter.wear.values()))


def _outright(transaction: Transaction, effects: Sequence[Effect]) -> Iterator[Effect]:
    """Wear that no rule works out is set to a figure, which holds whatever is undone or redone around it."""
    lost: dict[tuple[str, str], int] = {}
    for effect in effects:
        if isinstance(effect, ItemDamage) and (fighter := transaction.fighter(effect.token)):
            wear = fighter.wear_of(effect.item, effect.name)
            pool = (fighter.uuid, wear.id)
            lost[pool] = max(0, lost.get(pool, wear.lost) + effect.by)
            yield replace(effect, to=lost[pool])
        else:
            yield effect


def _out_of_sight(transaction: Transaction, number: int, effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """The marker of what a hidden NPC drops would show where he stands."""
    wanted = tuple(effects)
    drops = (one for one in wanted if isinstance(one, ItemChange) and one.after.get("marker"))
    return wanted + tuple(
        HideItem(token=one.token, item=one.item, name=one.name, ruling=number)
        for one in drops
        if (owner := transaction.fighter(one.token)) and owner.view.hidden and not owner.is_player
    )


def _add(
    transaction: Transaction,
    title: Text,
    effects: Sequence[Effect],
    lines: Iterable[Text],
    seen: Sequence[TokenState],
    tasks: Sequence[Task] = (),
) -> ManualRuling:
    settings = transaction.settings
    if settings.preview:
        raise Refused("refusal-preview")
    return transaction.add(
        ManualRuling(
            number=transaction.turn_state.next_number,
            card=transaction.new_card,
            since=transaction.event_number,
            changed=transaction.event_number,
            preset=settings.preset,
            switches=transaction.switches,
            title=title,
            wanted=_out_of_sight(
                transaction, transaction.turn_state.next_number, _outright(transaction, effects)
            ),
            lines=tuple(lines),
            public=bool(seen) and all(map(is_seen, seen)),
            tasks=tuple(tasks),
        )
    )


def make_ruling(
    transaction: Transaction,
    title: Text,
    effects: Sequence[Effect],
    lines: Iterable[Text] = (),
    seen: Sequence[TokenState] = (),
) -> None:
    """Applies effects as a new ruling. Raises Refused in preview.

    Its card is public if it is about tokens that are `seen`, and gives away nothing hidden.
    """
    update_manual_ruling(transaction, _add(transaction, title, effects, lines, seen))


def start_tasks(
    transaction: Transaction,
    tasks: Sequence[Task],
    seen: Sequence[TokenState] = (),
    *,
    asked_for: bool = False,
) -> None:
    """Applies rules that are no attack as a new ruling, which is public as `make_ruling`'s is.

    Its rolls wait on buttons as the `dice` setting says, unless a command has `asked_for` them.
    """
    update_tasks(transaction, _add(transaction, "", (), (), seen, tasks), None if asked_for else ())


def update_tasks(
    transaction: Transaction, ruling: ManualRuling, released: Container[str] | None = ()
) -> None:
    """Resolves a ruling's tasks, writes the difference to the sheets, and redraws its card."""
    resolved = resolve_tasks(transaction, ruling, released)
    ruling.note_killed(resolved.killed)
    effects = _out_of_sight(transaction, ruling.number, resolved.effects)
    ruling.note_result(effects, tell_tasks(resolved.results, ruling.deaths, resolved.log), resolved.log)
    update_manual_ruling(transaction, ruling)


def recompute_tasks(transaction: Transaction, ruling: ManualRuling) -> None:
    """Resolves a ruling's tasks afresh on the sheets as they would be without it, with its rolls kept."""
    reconcile(transaction, ruling, ())
    transaction.need(*(task.token for task in ruling.tasks))
    fighters = filter(None, (transaction.fighter(task.token) for task in ruling.tasks))
    ruling.retake_snapshots({fighter.uuid: snapshot_of(fighter) for fighter in fighters})
    update_tasks(transaction, ruling)


def update_manual_ruling(transaction: Transaction, ruling: ManualRuling) -> None:
    """Brings the sheets and the card in line with a ruling as it stands."""
    reconcile(transaction, ruling, () if ruling.undone or ruling.blind else ruling.wanted)
    transaction.reread_corrected()
    transaction.show(ruling, *manual_ruling_cards(ruling, transaction.world))


def readying(
    fighter: TokenState, items: Iterable[Item], *, dropped_too: bool
) -> tuple[list[Effect], list[Text]]:
    """Gives the effects of a Ready, which readies these items and ends a beat's penalty, and their lines."""
    effects: list[Effect] = []
    lines: list[Text] = []
    for item in items:
        hold = fighter.wear_of(item.id).hold
        if hold == "unready" or (hold == "dropped" and dropped_too):
            effects.append(ItemChange(token=fighter.uuid, item=item.id, name=item.name, after=IN_HAND))
            lines.append(Message("edit-readied", name=fighter.name, item=item.name))
        for piece in fighter.wear_of(item.id).thrown if dropped_too else ():
            effects.append(Throw(token=fighter.uuid, item=item.id, name=item.name, piece=piece, back=True))
            lines.append(Message("edit-pickup", name=fighter.name, item=item.name))
    if any(effect.kind == "beat" for effect in fighter.stance.penalties):
        effects.append(EndPenalty(token=fighter.uuid))
        lines.append(Message("edit-relieved", name=fighter.name))
    return effects, lines
