"""Puts an event's cards and notices into their readers' words, as writes."""

from collections.abc import Iterator

from sunder_bridge.cards.draw import draw
from sunder_bridge.protocol.writes import Action, CardWrite, NoticeWrite, UncardWrite, Write
from sunder_bridge.state.transaction import Notice, Transaction


def chat_writes(transaction: Transaction) -> Iterator[Write]:
    """Gives the writes that follow those to sheets. Each card is drawn once, as the event left it."""
    for extra in transaction.extras:
        if isinstance(extra, Notice):
            text = transaction.catalog_of(extra.user).say(extra.text)
            yield NoticeWrite(id=extra.write_id, user=extra.user, text=text, level=extra.level)
        else:
            yield extra
    for card_id, (write_id, for_gm, for_all, user, if_there) in transaction.cards.items():
        if for_gm is None:
            yield UncardWrite(id=write_id, card=card_id)
            continue
        actions: list[Action] = []
        catalog = transaction.catalog_of(user)
        yield CardWrite(
            id=write_id,
            card=card_id,
            html=draw(for_all or for_gm, catalog, actions),
            gm_html=draw(for_gm, catalog, actions) if for_all else None,
            actions=actions,
            audience="all" if for_all or user else "gm",
            user=user,
            if_there=if_there,
        )
