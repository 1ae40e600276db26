"""One damage message among several victims: each one's distance from a blast, or his own rolls of a burst."""

from collections.abc import Iterable

from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.protocol.events import DropEvent
from sunder_bridge.rulings.blow import rolls_that_count
from sunder_bridge.state.adjustments import MAP_YARDS, NO_CENTER, YES
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.table_rolls import RolledDamage
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message


def _count_only(exchange: ExchangeRecord, picked: Iterable[int]) -> None:
    exchange.adjust("hits", " ".join(str(place + 1) for place in sorted(picked)))


def _picked(damage: RolledDamage | None, event: DropEvent) -> set[int]:
    """The rolls of a burst that the drop names. With none, it is of all that the message has."""
    count = len(damage.totals) if damage and damage.message == event.message else 0
    return {place for place in event.picked or () if place < count}


def _for_a_namesake(exchange: ExchangeRecord, others: list[ExchangeRecord]) -> set[int]:
    """Of the rolls made for several targets of one name, the first that no other has taken."""
    names = exchange.damage.rolled_for if exchange.damage else ()
    his = {place for place, name in enumerate(names) if name == exchange.names[1]}
    taken = {place for other in others if not other.undone for place in rolls_that_count(other)}
    return set(sorted(his - taken)[:1]) if len(his) > 1 else set()


def take_share(
    transaction: Transaction, exchange: ExchangeRecord, event: DropEvent, others: list[ExchangeRecord]
) -> None:
    """Gives a hit its part of a roll. Those rolls of a burst leave any other hit that is not yet applied."""
    others = [other for other in others if other.number != exchange.number]
    if exchange.damage and exchange.damage.explodes:
        at_the_center = exchange.attack.skill is not None or not others
        missed_him = any(other.defender == event.token for other in others)
        yards = (
            event.yards if event.yards or (event.yards == 0 and not missed_him) else int(not at_the_center)
        )
        if yards:
            exchange.adjust(MAP_YARDS, str(yards))
        if yards != event.yards and exchange.attack.skill is None:
            exchange.adjust(NO_CENTER, YES)
    if not (picked := _picked(exchange.damage, event) or _for_a_namesake(exchange, others)):
        return
    _count_only(exchange, picked)
    for other in others:
        counted = set(rolls_that_count(other))
        if counted & picked and counted - picked and not (other.has_written or other.undone):
            _count_only(transaction.edit(other), counted - picked)
            update_exchange(transaction, transaction.edit(other))


def adds_to(
    transaction: Transaction, found: ExchangeRecord, event: DropEvent, spare: RolledDamage | None
) -> bool:
    """Shows the wound anew if other rolls of a burst are dropped than its card has. Tells whether so."""
    burst = spare or found.damage
    if (
        not (burst and burst.totals and event.author.gm and found.defender)
        or found.undone
        or found.in_game_aid
    ):
        return False
    counted, picked = set(rolls_that_count(found)), _picked(burst, event)
    # Once some rolls are on the card, a further drop adds to them.
    adding = found.confirmed or "hits" in found.adjustments
    if adding and not (picked or burst.rolled_for):
        picked = set(range(len(burst.totals)))
    on_the_card = picked <= counted if adding else picked in (counted, set())
    if not found.defended and (spare or on_the_card):
        return False
    exchange = transaction.edit(found)
    if found.defended:
        # A dodge avoids only some hits of a burst (B375), and those that are dropped are the rest.
        exchange.use_damage(burst)
        exchange.override_rolls({"defense": "fail"})
        exchange.note_changed_roll(Message("note-burst"))
    if picked:
        _count_only(exchange, picked | counted if adding else picked)
    if found.confirmed:
        exchange.hold("more")
    exchange.wait_for_apply()
    update_exchange(transaction, exchange)
    return True
