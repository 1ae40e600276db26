"""The rolls of an exchange that a fighter with Luck may have made again."""

from collections.abc import Iterator
from typing import NamedTuple

from sunder_bridge.state.exchange import ExchangeRecord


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
