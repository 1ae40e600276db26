"""Brings an undone ruling back: as it stood, or else worked out again, and then its card says why."""

from collections.abc import Iterable, Iterator

from sunder_bridge.handlers.manual_rulings import recompute_tasks, update_manual_ruling
from sunder_bridge.handlers.ruling_updates import update_ruling
from sunder_bridge.handlers.update import recompute
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.state.effects import Drain, Injury, ItemChange, ItemDamage
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import ManualRuling, Ruling
from sunder_bridge.state.snapshot import FighterSnapshot
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, Text


def update_as_it_is(transaction: Transaction, ruling: Ruling) -> None:
    """Takes a manual ruling back or brings it back as it was, even if its tasks' tokens are gone."""
    if isinstance(ruling, ManualRuling):
        update_manual_ruling(transaction, ruling)
    else:
        update_ruling(transaction, ruling)


def bring_back(transaction: Transaction, ruling: Ruling) -> None:
    """Works it out on the sheets as they are, unless something had befallen its gear while it stood."""
    if isinstance(ruling, ManualRuling) and not ruling.tasks:
        ruling.forget_overtaken()  # Its card says what the GM has set, and that must be so.
    as_it_stood = any(isinstance(effect, ItemDamage | ItemChange) for effect in ruling.overtaken)
    ruling.redo(ruling.since if as_it_stood else transaction.event_number)
    if isinstance(ruling, ExchangeRecord) and not as_it_stood:
        if note := _note(_changed_under_exchange(transaction, ruling)):
            ruling.note_changed_roll(note)
        recompute(transaction, ruling)
    elif isinstance(ruling, ManualRuling) and ruling.tasks and not as_it_stood:
        note = _note(_changed_under_tasks(transaction, ruling))
        recompute_tasks(transaction, ruling)
        if note:
            ruling.note_for_the_gm(note)
            update_manual_ruling(transaction, ruling)
    else:
        update_as_it_is(transaction, ruling)


def left_healed(ruling: Ruling) -> list[Text]:
    """Gives what its card says of wounds that its last change left alone, since they had healed."""
    return [note for note in ruling.skipped if isinstance(note, Message) and note.key == "skipped-healed"]


def wound_again(transaction: Transaction, ruling: Ruling) -> None:
    """Takes a standing ruling's wounds in full once more, though the sheet has lost them since."""
    reconcile(transaction, ruling, ())
    for loss in ruling.overtaken:
        if isinstance(loss, Injury | Drain):
            ruling.forget_overtaken(loss)
    bring_back(transaction, ruling)


def _note(changed: Iterable[Text]) -> Message | None:
    things = tuple(changed)
    return Message("redo-worked_out_again", things=things) if things else None


def _changed_gear(fighter: TokenState, then: FighterSnapshot, items: Iterable[str]) -> Iterator[Text]:
    for item in filter(None, map(fighter.sheet.item, items)):
        was, now = then.wear_of(item.id), fighter.wear_of(item.id)
        if (was.lost, was.state) != (now.lost, now.state):
            yield Message("owned", name=fighter.name, item=item.name)


def _changed_under_exchange(transaction: Transaction, exchange: ExchangeRecord) -> Iterator[Text]:
    tokens = (exchange.attacker, exchange.defender)
    transaction.need(*tokens)
    in_place = {one.token for one in exchange.overtaken if isinstance(one, Injury)}
    for token, then, health in zip(tokens, exchange.snapshots or (), exchange.health, strict=False):
        if fighter := transaction.fighter(token):
            yield from _changed_gear(fighter, then, dict.fromkeys(exchange.items))
            if exchange.confirmed and health and health.hp != fighter.hp and token not in in_place:
                yield Message("redo-hp_of", name=fighter.name)


def _changed_under_tasks(transaction: Transaction, ruling: ManualRuling) -> Iterator[Text]:
    transaction.need(*(task.token for task in ruling.tasks))
    for task in ruling.tasks:
        if task.item and (fighter := transaction.fighter(task.token)):
            yield from _changed_gear(fighter, task.snapshot, [task.item])
