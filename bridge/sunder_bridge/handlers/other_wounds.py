"""Keeps a fighter's other wounds true, when an event or a person has changed his HP."""

from contextlib import suppress

from sunder_bridge.handlers.update import redraw_exchange, redraw_unasked
from sunder_bridge.protocol.events import EditedEvent
from sunder_bridge.rulings.resolve import would_wound
from sunder_bridge.sheets import make_fighter
from sunder_bridge.state.effects import Injury
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_rules import death_rolls


def follow_hp(transaction: Transaction) -> None:
    """Redraws the wounds that wait for Apply, and holds one that has come to need a roll against death."""
    by_hand = transaction.event.token if isinstance(transaction.event, EditedEvent) else None
    changed = [one for one in transaction.fighters.values() if one.hp != one.found_hp or one.uuid == by_hand]
    for fighter in changed:
        for ruling in list(transaction.newest_first()):
            if not isinstance(ruling, ExchangeRecord) or ruling.undone or ruling.card in transaction.cards:
                continue
            if ruling.injury_pending and ruling.may_wound(fighter.uuid) and ruling.shown:
                _redraw_waiting(transaction, ruling)
            elif ruling.number in transaction.changed and _lacks_a_death_roll(ruling, fighter):
                transaction.edit(ruling).hold_for_new_health()
                _redraw(transaction, ruling)


def redraw_together(transaction: Transaction) -> None:
    """Redraws the exchanges that one event has changed together, since each may outdate the last."""
    if len(transaction.effects_before) < 2:
        return
    for number in transaction.effects_before:
        exchange = transaction.exchange(number)
        if exchange and exchange.card in transaction.cards and exchange.results:
            is_news = number not in transaction.only_redrawn
            _redraw(transaction, exchange)
            if is_news:
                transaction.only_redrawn.discard(number)


def _redraw_waiting(transaction: Transaction, exchange: ExchangeRecord) -> None:
    """A DR that would stop the blow may be a slip of the keys, so the wound keeps its place in the list."""
    with suppress(Refused):
        by_hand = isinstance(transaction.event, EditedEvent)
        if not by_hand or would_wound(transaction, exchange):
            redraw_unasked(transaction, exchange)


def _redraw(transaction: Transaction, exchange: ExchangeRecord) -> None:
    with suppress(Refused):  # Its attacker may have left the map, and then its card stays as it is.
        redraw_exchange(transaction, transaction.edit(exchange))


def _lacks_a_death_roll(exchange: ExchangeRecord, fighter: TokenState) -> bool:
    """Whether an earlier wound has changed, so that this is the one that takes him past a multiple of -HP."""
    then = exchange.health[fighter.uuid == exchange.defender]
    wounds = (one for one in exchange.effects if isinstance(one, Injury) and one.token == fighter.uuid)
    wound = next(wounds, None)
    if (
        not (then and wound and wound.found is not None and exchange.rules.death_checks)
        or fighter.health.dead
    ):
        return False
    victim, now = make_fighter(fighter.sheet), fighter.sheet.hp - wound.found
    return death_rolls(victim, now, now - wound.amount) > death_rolls(victim, then.hp, then.hp - wound.amount)
