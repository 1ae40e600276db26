"""When a roll comes too late to join by itself, and when an exchange goes out of play."""

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.transaction import Transaction

RUNS_IN_PLAY = 8
"""After this many further runs of attacks, which is about a round, nobody is still thinking of a roll."""


def _since(transaction: Transaction, exchange: ExchangeRecord) -> list[ExchangeRecord]:
    """The attacks of later runs. A Rapid Strike that somebody else's roll came into is still one run."""
    return [
        later
        for later in transaction.fresh_exchanges()
        if later.number > exchange.number and not in_one_run(exchange, later)
    ]


def in_one_run(one: ExchangeRecord, other: ExchangeRecord) -> bool:
    """Tells whether two attacks are one fighter's, made in one go."""
    if (one.attacker, one.turn) != (other.attacker, other.turn):
        return False
    return one.run == other.run


def too_late_to_defend(transaction: Transaction, exchange: ExchangeRecord, turn: str, defender: str) -> bool:
    """Tells whether the fight has moved on: the turn has passed, or one of the two has fought since."""
    return exchange.turn != turn or any(
        later.attacker in (exchange.attacker, defender) or later.defender == defender
        for later in _since(transaction, exchange)
    )


def passed_over(transaction: Transaction, exchange: ExchangeRecord, defender: str) -> bool:
    """Tells whether its defender has since answered a later attack, and left this one alone."""
    return any(
        later.defender == defender and (later.defenses or later.undefended or later.confirmed)
        for later in _since(transaction, exchange)
    )


def has_attacked_again(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Tells whether its attacker has begun another run of attacks."""
    return any(later.attacker == exchange.attacker for later in _since(transaction, exchange))
