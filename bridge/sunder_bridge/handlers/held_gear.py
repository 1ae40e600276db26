"""Keeps Ready and Pick up on an exchange's card in step with what its fighters hold."""

from contextlib import suppress

from sunder_bridge.handlers.update import redraw_unasked
from sunder_bridge.rulings.changed_sheets import would_write_otherwise
from sunder_bridge.state.effects import Effect, ItemChange, Throw
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import Wear


def follow(transaction: Transaction) -> None:
    """Redraws each card whose button this event has used up, or has given a use again."""
    if not transaction.world.prompts:
        return  # The first release's client is sent the cards that it always was.
    for fighter in [one for one in transaction.fighters.values() if one.wear != one.found_wear]:
        for ruling in _with_turned_buttons(transaction, fighter):
            if isinstance(ruling, ExchangeRecord) and ruling.shown and ruling.card not in transaction.cards:
                _redraw(transaction, ruling)


def _with_turned_buttons(transaction: Transaction, fighter: TokenState) -> list[Ruling]:
    """Of the rulings that made the same thing fall, the latest alone has a button to lose or regain."""
    latest: dict[object, Ruling] = {}
    for ruling in transaction.newest_first():
        for effect in ruling.effects:
            if fall := _turned_fall(transaction, fighter, effect):
                latest.setdefault(fall, ruling)
    return list(latest.values())


def _turned_fall(transaction: Transaction, fighter: TokenState, effect: Effect) -> object:
    """Names the fall that an effect made, if this event has ended it or brought it back."""
    if not (isinstance(effect, ItemChange | Throw) and transaction.share_a_sheet(effect.token, fighter.uuid)):
        return None
    now = fighter.wear_of(effect.item, effect.name)
    was = fighter.found_wear.get(now.id) or Wear(id=now.id)
    if isinstance(effect, Throw):
        has_turned = (effect.piece in was.thrown) != (effect.piece in now.thrown)
        return effect.piece.marker if has_turned and not effect.back else None
    hold = effect.after.get("hold")
    return (now.id, hold) if hold != "ready" and (was.hold == hold) != (now.hold == hold) else None


def _redraw(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """A card stays as it is if one of its fighters has left the map, or its figures would now differ."""
    with suppress(Refused):
        if exchange.held or not would_write_otherwise(transaction, exchange):
            redraw_unasked(transaction, exchange)
            transaction.only_if_there(exchange.card)
