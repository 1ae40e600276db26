"""Keeps the latest gear cards in step with the gear that they show."""

from dataclasses import replace

from sunder_bridge.cards.gear import gear_card
from sunder_bridge.handlers.repairs import gear_changed
from sunder_bridge.state.gear_cards import GearCard
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction

MOST_CARDS = 8
FOLLOWED_FOR = 15
"""Rulings. By then a card has scrolled away, and an older module brings back one that was deleted."""


def new_card(transaction: Transaction, fighter: TokenState) -> GearCard:
    """Makes a card of this token's gear for the event's author."""
    author, card = transaction.author, transaction.derived_id(transaction.write_id())
    return GearCard(card=card, token=fighter.uuid, user=author.id, gm=author.gm)


def show(transaction: Transaction, shown: GearCard) -> None:
    """Posts or redraws a card, which from now on is its user's one to follow that token."""
    turn_state = transaction.turn_state
    others = (one for one in turn_state.gear_cards if (one.token, one.user) != (shown.token, shown.user))
    turn_state.gear_cards = (*others, replace(shown, used=turn_state.next_number))[-MOST_CARDS:]
    _draw(transaction, shown)


def _draw(transaction: Transaction, shown: GearCard) -> None:
    fighter = transaction.readable(shown.token)
    if fighter and (shown.gm or shown.user in fighter.view.owners):
        # A correction for all of an actor's tokens may have been made through another.
        fighter.reread()
        transaction.post(shown.card, gear_card(fighter, shown), user=shown.user)


def follow(transaction: Transaction) -> None:
    """Redraws each card whose gear the event has changed."""
    for shown in transaction.turn_state.gear_cards:
        if shown.card in transaction.cards or transaction.turn_state.next_number - shown.used > FOLLOWED_FOR:
            continue
        if gear_changed(transaction, shown.token):
            transaction.need(shown.token)
            if transaction.readable(shown.token) and gear_changed(transaction, shown.token):
                _draw(transaction, shown)
                transaction.only_if_there(shown.card)
