"""Resolves an exchange with all that is known of it, and brings its sheets and its card up to date."""

from collections.abc import Container

from sunder_bridge.cards.exchange import exchange_cards, undone_cards
from sunder_bridge.rulings.consequences import effects_of
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.rulings.resolve import Resolution, resolve_exchange
from sunder_bridge.state.records import ExchangeRecord
from sunder_bridge.state.transaction import Transaction


def update_exchange(
    transaction: Transaction, exchange: ExchangeRecord, released: Container[str] = ()
) -> Resolution | None:
    """`bout` is the session's own copy. None if there is nothing to rule on yet."""
    if exchange.undone:
        reconcile(transaction, exchange, ())
        transaction.show(exchange, *undone_cards(exchange))
        return None
    awaited = exchange.lands and not (
        exchange.defenses or exchange.blow or "damage" in exchange.dice or "damage" in released
    )
    if (
        awaited
        and exchange.attack.aim.kind == "strike"
        and not (exchange.attack.notes or exchange.overridden)
    ):
        exchange.unapplied, exchange.waiting, exchange.basis = False, (), None
        reconcile(transaction, exchange, ())
        transaction.hide(exchange)
        return None

    if exchange.basis is None and exchange.effects:
        reconcile(transaction, exchange, ())  # The new basis must not hold the exchange's own work.
    resolution = resolve_exchange(transaction, exchange, released)
    if not exchange.held:
        standing = resolution.certain and resolution.inputs.supported
        effects = (
            list(effects_of(transaction, exchange, resolution.inputs, resolution.outcome)) if standing else []
        )
        reconcile(transaction, exchange, effects)
    if not exchange.shown:
        exchange.changed = transaction.event_number
    show_exchange(transaction, exchange, resolution)
    if not exchange.effects and _yet_to_strike_gear(exchange, resolution):
        exchange.basis = None
    return resolution


def _yet_to_strike_gear(exchange: ExchangeRecord, resolution: Resolution) -> bool:
    """Other blows may wear the gear first, and then this one must find it as they left it."""
    if not resolution.certain:
        return exchange.attack.aim.kind != "strike"
    return any(roll.name == "damage" for roll in resolution.outcome.waiting)


def show_exchange(transaction: Transaction, exchange: ExchangeRecord, resolution: Resolution) -> None:
    if cards := exchange_cards(exchange, resolution):
        transaction.show(exchange, *cards)
    else:
        transaction.hide(exchange)


def recompute(transaction: Transaction, *exchanges: ExchangeRecord) -> None:
    """Resolves exchanges afresh on the sheets as they would be without them, oldest first."""
    ordered = sorted(exchanges, key=lambda exchange: exchange.number)
    for exchange in reversed(ordered):
        reconcile(transaction, exchange, ())
        exchange.basis = None
    for exchange in ordered:
        update_exchange(transaction, exchange)
