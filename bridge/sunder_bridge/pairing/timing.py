"""When a roll comes too late to join by itself, and when an exchange goes out of play."""

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense

RUNS_IN_PLAY = 8
"""After this many further runs of attacks, which is about a round, nobody is still thinking of a roll."""
RUNS_TO_MOVE_ON = 2
"""One other fighter's attack may simply have been rolled at the same time."""


def _since(transaction: Transaction, exchange: ExchangeRecord) -> list[ExchangeRecord]:
    """The attacks of later runs."""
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


def too_late_to_defend(transaction: Transaction, exchange: ExchangeRecord, roll: UnpairedRoll) -> bool:
    """Tells whether the fight has moved on, so that a defense may be meant for something else."""
    since = _since(transaction, exchange)
    if exchange.turn != roll.turn:
        return bool(since) or exchange.run != roll.run
    if since and _skipped(transaction, exchange):
        return True
    two_of_them = (exchange.attacker, roll.token)
    if any(later.attacker in two_of_them or later.defender == roll.token for later in since):
        return True
    # A GM may roll several foes' attacks before anybody defends.
    gone_on = any(later.defenses or later.damage for later in since) or not any(map(awaits_defense, since))
    return gone_on and len({later.run for later in since}) >= RUNS_TO_MOVE_ON


def applied_before_its_defense(
    exchange: ExchangeRecord, roll: UnpairedRoll, hits: list[ExchangeRecord]
) -> bool:
    """Tells whether the GM has only just let a hit stand, though its defender may still mean to roll."""
    if not (exchange.confirmed and exchange.open_to_defense) or exchange.undefended:
        return False
    return exchange.run >= roll.run - 1 and not any(
        later.number > exchange.number and later.defender == roll.token and later.defenses for later in hits
    )


def _skipped(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Whether its defender has met a later blow of the same run instead."""
    return any(
        later.number > exchange.number and later.defenses and later.defender == exchange.defender
        for later in transaction.fresh_exchanges()
        if in_one_run(exchange, later)
    )


def passed_over(transaction: Transaction, exchange: ExchangeRecord, roll: UnpairedRoll) -> bool:
    """Tells whether its defender has left it alone for good: he has fought since, or turns have gone by."""
    since, defender = _since(transaction, exchange), roll.token
    if len({later.turn for later in since} - {exchange.turn}) > RUNS_TO_MOVE_ON:
        return True
    if any(later.attacker == defender and later.turn != exchange.turn for later in since):
        return True
    on_him = [later for later in since if later.defender == defender]
    # Amid one fighter's several attacks, which a step of the tracker can split, he may yet turn to it.
    unfinished = {
        later.run
        for later in on_him
        if later.run == roll.run and (awaits_defense(later) or later.attacker == exchange.attacker)
    }
    return any(
        (later.defenses or later.undefended or later.confirmed) and later.run not in unfinished
        for later in on_him
    )


def may_yet_turn_to(transaction: Transaction, exchange: ExchangeRecord, roll: UnpairedRoll) -> bool:
    """Tells whether an attack that was passed over is so recent that he may be taking them out of order."""
    has_fought = any(later.attacker == roll.token for later in _since(transaction, exchange))
    return exchange.defender == roll.token and roll.run - exchange.run <= RUNS_TO_MOVE_ON and not has_fought


def too_late_for_damage(transaction: Transaction, exchange: ExchangeRecord, roll: UnpairedRoll) -> bool:
    """Tells whether the fight has moved on since a hit's last roll, or its attacker has."""
    last = exchange.defense.run if exchange.defense else exchange.run
    enough = RUNS_TO_MOVE_ON if exchange.turn == roll.turn else 1
    return roll.run - last >= enough or has_attacked_again(transaction, exchange)


def left_behind(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Tells whether the table has gone on to other blows than this one and any rolled together with it."""
    return transaction.turn_state.run - exchange.run >= RUNS_TO_MOVE_ON


def has_attacked_again(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Tells whether its attacker has begun another run of attacks."""
    return any(later.attacker == exchange.attacker for later in _since(transaction, exchange))


def begins_another_go(transaction: Transaction, exchange: ExchangeRecord, roll: UnpairedRoll) -> bool:
    """Tells whether an attack is surely of a later turn of his than a roll that he made before it."""
    if exchange.run <= roll.run + 1:
        return False
    if transaction.turn_state.in_combat:
        return exchange.turn != roll.turn and transaction.turn_state.combatant == exchange.attacker
    between = [
        one
        for one in transaction.fresh_exchanges()
        if roll.run < one.run < exchange.run and one.attacker != exchange.attacker
    ]
    return len({one.run for one in between}) >= RUNS_TO_MOVE_ON or any(
        one.defender == exchange.attacker and one.defenses for one in between
    )
