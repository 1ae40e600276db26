"""Keeps Ready and Pick up on an exchange's card in step with what its fighters hold."""

from contextlib import suppress

from sunder_bridge.handlers.update import redraw_exchange
from sunder_bridge.rulings.changed_sheets import would_write_otherwise
from sunder_bridge.state.effects import Effect, ItemChange, Throw
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import Wear


def follow(transaction: Transaction) -> None:
    """Redraws each card whose button this event has used up, or has given a use again."""
    if not transaction.world.prompts:
        return  # The first release's client is sent the cards that it always was.
    for fighter in [one for one in transaction.fighters.values() if one.wear != one.found_wear]:
        for ruling in list(transaction.newest_first()):
            if (
                isinstance(ruling, ExchangeRecord)
                and ruling.shown
                and ruling.card not in transaction.cards
                and any(_turns_button(transaction, fighter, effect) for effect in ruling.effects)
            ):
                _redraw(transaction, ruling)


def _turns_button(transaction: Transaction, fighter: TokenState, effect: Effect) -> bool:
    if not (isinstance(effect, ItemChange | Throw) and transaction.share_a_sheet(effect.token, fighter.uuid)):
        return False
    now = fighter.wear_of(effect.item, effect.name)
    was = fighter.found_wear.get(now.id) or Wear(id=now.id)
    if isinstance(effect, Throw):
        return (effect.piece in was.thrown) != (effect.piece in now.thrown)
    hold = effect.after.get("hold")
    return (was.hold == hold) != (now.hold == hold)


def _redraw(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """A card stays as it is if one of its fighters has left the map, or its figures would now differ."""
    with suppress(Refused):
        if exchange.held or not would_write_otherwise(transaction, exchange):
            edited = transaction.edit(exchange)
            if edited.injury_pending:
                edited.wait_for_apply()  # Drawing it again must not apply it.
            redraw_exchange(transaction, edited)
            transaction.only_if_there(exchange.card)
