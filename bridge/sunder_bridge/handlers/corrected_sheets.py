"""Keeps open cards true, when an event has corrected or confirmed something on a fighter's sheet."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from sunder_bridge.cards.extending import world_corrections_of
from sunder_bridge.handlers.update import redraw_unasked
from sunder_bridge.rulings.changed_sheets import would_write_otherwise
from sunder_bridge.sheets.world_corrections import subject_in_the_world
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card, Control, Fact

_MOST_EXCHANGES = 12


def follow(transaction: Transaction) -> None:
    """Redraws his exchanges that are in play or wait for Apply, unless what they wrote would now differ."""
    if not (transaction.corrected_actors() or transaction.corrects_the_world):
        return
    _tell_what_the_world_keeps(transaction)
    if not transaction.world.prompts:
        return  # The first release's client is sent the cards that it always was.
    fresh = transaction.turn_state.fresh
    for exchange, differs in _affected(transaction, lambda one: one.injury_pending or one.number in fresh):
        if exchange.held or not differs:
            redraw_unasked(transaction, exchange)


def tell_of_those_that_stand(transaction: Transaction) -> None:
    """Lists his latest applied exchanges that would now come out otherwise, each with a button to do so."""
    facts = [
        Fact(
            Message("correct-other", number=exchange.number, summary=exchange.summary),
            controls=[Control(Message("correct-again"), f"correct #{exchange.number}")],
        )
        for exchange, differs in _affected(transaction, lambda one: one.has_written and not one.held)
        if differs
    ]
    if facts:
        transaction.reply(Card(Message("correct-others"), facts=facts[::-1]))


def _affected(
    transaction: Transaction, wanted: Callable[[ExchangeRecord], bool]
) -> list[tuple[ExchangeRecord, bool]]:
    """The latest such exchanges of a corrected actor, each with whether it would now write otherwise."""
    corrected, found = transaction.corrected_actors(), []
    undrawn = (
        one
        for one in transaction.newest_first()
        if isinstance(one, ExchangeRecord) and one.shown and not (one.undone or one.card in transaction.cards)
    )
    everyone = transaction.corrects_the_world
    exchanges = list(islice(filter(wanted, undrawn), _MOST_EXCHANGES)) if corrected or everyone else []
    transaction.need(*(token for one in exchanges for token in (one.attacker, one.defender)))
    for exchange in exchanges:
        views = map(transaction.view, (exchange.attacker, exchange.defender))
        if everyone or any(view and view.actor in corrected for view in views):
            with suppress(Refused):  # One of its fighters may have left the map, and then its card stays.
                found.append((exchange, would_write_otherwise(transaction, exchange)))
    return found


def _tell_what_the_world_keeps(transaction: Transaction) -> None:
    """Undoing one actor's correction changes nothing while the same one serves the whole world."""
    for ruling in transaction.changed.values():
        if isinstance(ruling, ManualRuling) and ruling.undone:
            world = {(subject_in_the_world(one), one.value) for one in transaction.world_corrections}
            kept = (
                one for one in world_corrections_of(ruling) if (subject_in_the_world(one), one.value) in world
            )
            for name in dict.fromkeys(one.name for one in kept):
                transaction.notify(Message("extend-stands", item=name), "warn")
