"""Turns the cards that an event has posted into writes."""

from collections.abc import Iterator

from sunder_bridge.cards.draw import draw
from sunder_bridge.protocol.writes import Action, CardWrite, UncardWrite, Write
from sunder_bridge.state.transaction import Transaction


def card_writes(transaction: Transaction) -> Iterator[Write]:
    """Draws each card once, as the event left it."""
    for card_id, (write_id, for_gm, for_all, user) in transaction.cards.items():
        if for_gm is None:
            yield UncardWrite(id=write_id, card=card_id)
            continue
        actions: list[Action] = []
        yield CardWrite(
            id=write_id,
            card=card_id,
            html=draw(for_all or for_gm, actions),
            gm_html=draw(for_gm, actions) if for_all else None,
            actions=actions,
            audience="all" if for_all or user else "gm",
            user=user,
        )
