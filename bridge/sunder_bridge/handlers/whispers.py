"""The cards that players have of an exchange, while its own card is hidden from them."""

from contextlib import suppress
from dataclasses import replace

from sunder_bridge.cards.exchange import exchange_cards
from sunder_bridge.cards.own_side import own_cards, own_undone_card
from sunder_bridge.protocol.events import RollEvent
from sunder_bridge.rulings.resolve import Resolution, resolve_exchange
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card

_EVERYONE = ""
"""In place of a user's id, for what the whole table had read before a later roll hid the exchange."""


def tell_players(transaction: Transaction, exchange: ExchangeRecord, resolution: Resolution | None) -> None:
    """Whispers each player what a hidden exchange has done to his character, and leaves what all had seen."""
    cards = own_cards(exchange, resolution, transaction.world) if resolution and not exchange.blind else {}
    if seen := _seen_before(transaction, exchange):
        cards[_EVERYONE] = seen
    if exchange.undone and exchange.hidden:
        cards = dict.fromkeys(exchange.told, own_undone_card(exchange))
    # What a player was told before his blind roll stands, since a change would tell him of that roll.
    kept = [user for user in exchange.told if exchange.blind or (exchange.hidden and user == _EVERYONE)]
    for user in dict.fromkeys((*exchange.told, *cards)):
        card_id = transaction.derived_id(f"{exchange.card}/for/{user}")
        if user in cards and user == _EVERYONE:
            transaction.post(card_id, cards[user], cards[user])
        elif user in cards:
            transaction.post(card_id, cards[user], user=user)
        elif user not in kept:
            transaction.unpost(card_id)
    if exchange.told != (told := tuple(dict.fromkeys((*kept, *cards)))):
        exchange.note_told(told)


def _seen_before(transaction: Transaction, exchange: ExchangeRecord) -> Card | None:
    """The players' card as it stood, if this event's roll has just hidden it."""
    before = transaction.before(exchange.number)
    was_open = isinstance(before, ExchangeRecord) and before.shown and not (before.hidden or before.undone)
    if (
        isinstance(before, ExchangeRecord)
        and was_open
        and exchange.hidden
        and isinstance(transaction.event, RollEvent)
    ):
        with suppress(Refused):
            card = exchange_cards(before, resolve_exchange(transaction, before), transaction.world, {})[1]
            return card and replace(card, controls=[], notes=[Message("own-rest_is_secret")])
    return None
