"""A roll whose chat message is deleted is withdrawn, unless something has been applied because of it."""

from sunder_bridge.handlers.feints import update_feint
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.protocol.events import DeletedEvent
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.transaction import Transaction


def on_deleted(transaction: Transaction, event: DeletedEvent) -> None:
    """Takes a deleted roll out of its exchange or its question."""
    for ruling in () if transaction.settings.paused else list(transaction.fresh()):
        if isinstance(ruling, UnpairedRoll) and ruling.roll.message == event.message:
            transaction.forget(ruling)
        elif isinstance(ruling, FeintRecord) and ruling.attack.message == event.message:
            feint = transaction.edit(ruling)
            feint.undo()
            update_feint(transaction, feint)
        elif isinstance(ruling, ExchangeRecord) and not ruling.has_written:
            _withdraw(transaction, ruling, event.message)


def _withdraw(transaction: Transaction, found: ExchangeRecord, message: str) -> None:
    rolls = (found.attack, *found.defenses, found.damage, *found.spare_damage)
    if not any(roll and roll.message == message for roll in rolls):
        return
    exchange = transaction.edit(found)
    if exchange.attack.message != message:
        exchange.withdraw_roll(message)
    elif exchange.shown:
        exchange.undo()  # Its card stays, with Redo, in case the chat was only being tidied.
    else:
        transaction.forget(exchange)
        return
    update_exchange(transaction, exchange)
