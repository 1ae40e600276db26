"""What an exchange waits for. It is derived here alone, and never stored."""

from enum import Enum, auto

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.records import ManualRuling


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
    tests = {
        Wait.TARGET: awaits_target(exchange),
        Wait.DEFENSE: awaits_defense(exchange),
        Wait.DAMAGE: awaits_damage(exchange),
        Wait.ROLL: bool(exchange.rolls.waiting),
        Wait.APPLY: exchange.held != "asking"
        and (exchange.injury_pending or (exchange.held is not None and exchange.shown)),
    }
    return {wait for wait, waiting in tests.items() if waiting}


def awaits_target(exchange: ExchangeRecord) -> bool:
    """Tells whether it hit, and nobody knows whom."""
    return exchange.defender is None and exchange.lands


def awaits_defense(exchange: ExchangeRecord) -> bool:
    """Tells whether its defender has yet to defend, or to say that he will not."""
    if exchange.undone or exchange.undefended or exchange.confirmed or exchange.in_game_aid:
        return False
    return exchange.open_to_defense or exchange.open_to_second_defense


def awaits_damage(exchange: ExchangeRecord) -> bool:
    """Tells whether it lacks a damage roll that matters, or will if the defense fails."""
    if exchange.undone or not lacks_damage(exchange):
        return False
    return exchange.damage_due or (exchange.takes_damage_roll and not exchange.defended)


def awaits_resistance(exchange: ExchangeRecord) -> bool:
    """Tells whether its defense has succeeded so far, but may yet fail by a feint that is unresisted."""
    return exchange.feint_penalty is None and exchange.defended


def waits_out_of_play(ruling: ExchangeRecord | FeintRecord | ManualRuling) -> bool:
    """Tells whether a ruling that the fight has left behind may still want a click. Most are long done."""
    if isinstance(ruling, ExchangeRecord) and (ruling.injury_pending or ruling.held or ruling.damage_due):
        return True
    return bool(
        ruling.refused
        or ruling.rolls.waiting
        or (not isinstance(ruling, FeintRecord) and (ruling.deaths or ruling.blind))
    )


def may_be_applied(exchange: ExchangeRecord) -> bool:
    """Tells whether the GM's Apply could mean it: it waits for that, or for what Apply would cut short."""
    undecided = exchange.held == "asking" or (exchange.open_to_defense and not exchange.confirmed)
    return undecided or Wait.APPLY in waits(exchange)


def lacks_damage(exchange: ExchangeRecord) -> bool:
    """Tells whether it hit and has no damage, whether or not that will matter."""
    return exchange.lands and not exchange.has_damage


def is_bare_hit(exchange: ExchangeRecord) -> bool:
    """Tells whether the attack hit and no roll has followed it yet."""
    return not exchange.defenses and awaits_damage(exchange)


def may_take_a_roll(exchange: ExchangeRecord) -> bool:
    """Tells whether a defense or a damage roll from the table could still come, awaited or not."""
    return exchange.lands and (not exchange.defenses or awaits_damage(exchange) or awaits_defense(exchange))
