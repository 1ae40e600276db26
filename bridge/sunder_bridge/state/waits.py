"""What an exchange waits for. It is derived here alone, and never stored."""

from enum import Enum, auto

from sunder_bridge.state.exchange import ExchangeRecord


class Wait(Enum):
    """The things that an exchange can wait for, in the order in which they usually come."""

    TARGET = auto()
    DEFENSE = auto()
    DAMAGE = auto()
    ROLL = auto()
    """One of the rules' own rolls, on a button."""
    APPLY = auto()


def waits(exchange: ExchangeRecord) -> set[Wait]:
    """Gives all that an exchange waits for, which is nothing for a miss and for one that is done.

    It can be several things at once: damage rolled before the defense waits for that defense, or for Apply.
    """
    if exchange.undone:
        return set()
    lands = exchange.lands
    tests = {
        Wait.TARGET: lands and exchange.defender is None,
        Wait.DEFENSE: exchange.open_to_defense and not (exchange.confirmed or exchange.in_game_aid),
        Wait.DAMAGE: lands and not (exchange.defended or exchange.has_damage),
        Wait.ROLL: bool(exchange.rolls.waiting),
        Wait.APPLY: exchange.injury_pending or (exchange.held is not None and exchange.shown),
    }
    return {wait for wait, waiting in tests.items() if waiting}


def is_bare_hit(exchange: ExchangeRecord) -> bool:
    """Tells whether the attack hit and no roll has followed it yet."""
    return not exchange.defenses and Wait.DAMAGE in waits(exchange)


def may_take_a_roll(exchange: ExchangeRecord) -> bool:
    """Tells whether a defense or a damage roll from the table could still come, awaited or not."""
    return not exchange.defenses or not (exchange.damage or exchange.defended)
