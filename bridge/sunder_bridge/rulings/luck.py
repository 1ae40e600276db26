"""The rolls of an exchange that a fighter with Luck may have made again, and when."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sunder_bridge.protocol.settings import Settings
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.transaction import Transaction


class LuckyRoll(NamedTuple):
    """A roll that has been made, and how to make it again: as 3d against a `target`, or as these dice."""

    die: str
    message: str
    total: int
    target: int | None = None
    formula: str = ""
    high_is_good: bool = False
    worth_offering: bool = True
    """It could have gone better for him, and nothing has been rolled on top of it."""


def rolls_for_luck(exchange: ExchangeRecord, token: str) -> Iterator[LuckyRoll]:
    """Gives a fighter's own rolls, and the attack that was made on him, if he has Luck."""
    if token not in exchange.luck or exchange.in_game_aid:
        return
    attack, defense, damage = exchange.attack, exchange.defense, exchange.damage
    attacking = token == exchange.attacker
    if attack.skill is not None:
        untouched = not (defense or damage or exchange.confirmed)
        room = not (exchange.lands and exchange.attack_result.critical) if attacking else exchange.lands
        yield LuckyRoll(
            "attack", attack.message, attack.total, attack.skill, "", not attacking, untouched and room
        )
    if defense and defense.token == token and defense.message:
        yield LuckyRoll(
            "defense", defense.message, defense.total, defense.score, worth_offering=not exchange.defended
        )
    if damage and attacking:
        yield LuckyRoll("damage", damage.message, damage.total, None, damage.formula, high_is_good=True)
    for die, own in exchange.rolls.own.items():
        if own.token == token and own.message and isinstance(total := exchange.rolls.totals.get(die), int):
            target = None if own.target is None else own.target + own.modifier
            yield LuckyRoll(die, own.message, total, target, own.formula, high_is_good=target is None)


def is_too_late_for_luck(exchange: ExchangeRecord, die: str, settings: Settings) -> bool:
    """Tells whether play has gone on from a roll, so that only the GM can let Luck change it."""
    if die == "attack":
        return exchange.has_written
    # Automatic injury is written the moment that damage is rolled, and leaves no time to think of Luck.
    return exchange.confirmed and (die == "defense" or (die == "damage" and not settings.auto_injury))


def spend_luck(transaction: Transaction, exchange: ExchangeRecord, token: str, time: float | None) -> None:
    """Starts the wait until a fighter can use Luck again."""
    if time is not None and token in exchange.luck:
        stance = transaction.stance_of(token)
        transaction.set_stance(token, replace(stance, luck_returns=time + 60 * exchange.luck[token]))
