"""A roll whose chat message is deleted is withdrawn, unless something has been applied because of it."""

from dataclasses import replace

from sunder_bridge.handlers.feints import update_feint
from sunder_bridge.handlers.intake import size_of_target
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.protocol.events import DeletedEvent
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.stance import Declared
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message


def on_deleted(transaction: Transaction, event: DeletedEvent) -> None:
    """Takes a deleted roll out of its exchange or its question."""
    for ruling in () if transaction.settings.paused else list(transaction.fresh()):
        if isinstance(ruling, UnpairedRoll) and ruling.roll.message == event.message:
            transaction.forget(ruling)
        elif isinstance(ruling, UnpairedRoll) and ruling.damage and ruling.damage.holds(event.message):
            transaction.edit(ruling).revise_damage(ruling.damage.without_follow_up(event.message))
        elif isinstance(ruling, FeintRecord) and ruling.attack.message == event.message:
            feint = transaction.edit(ruling)
            feint.undo()
            update_feint(transaction, feint)
        elif isinstance(ruling, ExchangeRecord) and not ruling.has_written:
            _withdraw(transaction, ruling, event.message)


def _withdraw(transaction: Transaction, found: ExchangeRecord, message: str) -> None:
    made = (found.attack.message, *(defense.message for defense in found.defenses))
    if message not in made and not any(damage.holds(message) for damage in found.damage_rolls_made):
        return
    exchange = transaction.edit(found)
    if exchange.attack.message == message:
        _declare_again(transaction, exchange)
    if exchange.attack.message != message:
        if exchange.shown and not transaction.author.gm:
            exchange.note_changed_roll(Message("note-deleted", name=transaction.author.name))
        exchange.withdraw_roll(message)
    elif exchange.shown:
        exchange.undo()  # Its card stays, with Redo, in case the chat was only being tidied.
    else:
        transaction.forget(exchange)
        return
    update_exchange(transaction, exchange)


def _declare_again(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """A roll that is withdrawn in its own turn has not used up what was declared for it."""
    turn_state, aim = transaction.turn_state, exchange.attack.aim
    if not exchange.attack.declared or (exchange.turn, exchange.run) != (turn_state.turn, turn_state.run):
        return
    if (attacker := transaction.fighter(exchange.attacker)) and attacker.stance.aim is None:
        size = size_of_target(transaction.fighter(exchange.defender), aim.at_shield) or 1
        declared = Declared(
            name=attacker.name, turn=turn_state.turn, round=turn_state.round, run=turn_state.run
        )
        attacker.stance = replace(attacker.stance, aim=aim, aim_size=size, declared=declared)
