"""Keeps open cards true, when an event has corrected or confirmed something on a fighter's sheet."""

from contextlib import suppress
from itertools import islice

from sunder_bridge.cards.guesses import world_corrections_of
from sunder_bridge.handlers.update import redraw_exchange
from sunder_bridge.rulings.changed_sheets import figures_written, wanted_effects
from sunder_bridge.rulings.resolve import resolve_exchange
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message

_MOST_REDRAWN = 12


def follow(transaction: Transaction) -> None:
    """Redraws his exchanges that are in play or wait for Apply, unless what they wrote would now differ."""
    corrected = transaction.corrected_actors()
    if not corrected:
        return
    _tell_what_the_world_keeps(transaction)
    if not transaction.world.prompts:
        return  # The first release's client is sent the cards that it always was.
    still_open = (
        one
        for one in transaction.newest_first()
        if isinstance(one, ExchangeRecord)
        and one.shown
        and not (one.undone or one.card in transaction.cards)
        and (one.injury_pending or one.number in transaction.turn_state.fresh)
    )
    exchanges = list(islice(still_open, _MOST_REDRAWN))
    transaction.need(*(token for one in exchanges for token in (one.attacker, one.defender)))
    for exchange in exchanges:
        views = map(transaction.view, (exchange.attacker, exchange.defender))
        if any(view and view.actor in corrected for view in views):
            with suppress(Refused):  # One of its fighters may have left the map, and then its card stays.
                _redraw(transaction, exchange)


def _redraw(transaction: Transaction, exchange: ExchangeRecord) -> None:
    wanted = wanted_effects(transaction, exchange, resolve_exchange(transaction, exchange))
    if exchange.held or figures_written(wanted) == figures_written(exchange.effects):
        edited = transaction.edit(exchange)
        if edited.injury_pending:
            edited.wait_for_apply()  # Drawing it again must not apply it.
        redraw_exchange(transaction, edited)


def _tell_what_the_world_keeps(transaction: Transaction) -> None:
    """Undoing one actor's correction changes nothing while the same one serves the whole world."""
    for ruling in transaction.changed.values():
        if isinstance(ruling, ManualRuling) and ruling.undone:
            kept = (one for one in world_corrections_of(ruling) if one in transaction.world_corrections)
            for name in dict.fromkeys(one.name for one in kept):
                transaction.notify(Message("extend-stands", item=name), "warn")
