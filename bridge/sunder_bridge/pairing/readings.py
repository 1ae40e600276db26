"""Every exchange that a roll could belong to, and whether the first of them is beyond doubt."""

from itertools import islice
from typing import NamedTuple

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import Fit, Reading, UnpairedRoll
from sunder_bridge.state.transaction import Transaction

MOST_READINGS = 4
_LOOK_BACK = 20


class Match(NamedTuple):
    """With `certain`, the roll joins its first reading. Otherwise somebody is asked, if it has any."""

    readings: tuple[Reading, ...] = ()
    certain: bool = False


def standing_of(exchange: ExchangeRecord, roll: UnpairedRoll) -> str:
    """Sums up all that a reading of this roll rests on."""
    made = (exchange.defenses, exchange.undefended) if roll.defense else ((exchange.damage,), False)
    messages = ",".join(one.message for one in made[0] if one)
    return f"{messages}/{made[1]}/{exchange.confirmed or exchange.in_game_aid}"


def reading(roll: UnpairedRoll, exchange: ExchangeRecord, fit: Fit, *, gm_only: bool = False) -> Reading:
    """Makes a reading. Only the GM may choose one that changes what has been applied."""
    changes_a_sheet = exchange.has_written and (roll.defense is not None or exchange.has_damage)
    return Reading(
        exchange=exchange.number,
        fit=fit,
        found=standing_of(exchange, roll),
        gm_only=gm_only or changes_a_sheet or exchange.hidden,
    )


def rolled_hits(transaction: Transaction) -> list[ExchangeRecord]:
    """Gives the hits that are in play, oldest first."""
    return list(filter(_is_rolled_hit, transaction.fresh_exchanges()))


def lapsed_hits(transaction: Transaction) -> list[ExchangeRecord]:
    """Gives the last few hits that have gone out of play, newest first."""
    return [
        ruling
        for ruling in islice(transaction.newest_first(), _LOOK_BACK)
        if isinstance(ruling, ExchangeRecord)
        and ruling.number not in transaction.turn_state.fresh
        and _is_rolled_hit(ruling)
    ]


def _is_rolled_hit(exchange: ExchangeRecord) -> bool:
    return (
        exchange.attack.skill is not None and exchange.lands and not (exchange.undone or exchange.in_game_aid)
    )


def alike(one: ExchangeRecord, other: ExchangeRecord) -> bool:
    """Tells whether two attacks are the same blow at the same place, so that it is all one which is which."""
    return _blow(one) == _blow(other)


def _blow(exchange: ExchangeRecord) -> tuple[object, ...]:
    attack = exchange.attack
    return (
        exchange.attacker,
        exchange.defender,
        exchange.targets,
        attack.label,
        attack.aim,
        attack.place,
        exchange.location,
    )
