"""An exchange as resolved: all that its card is made from."""

from collections.abc import Container
from typing import NamedTuple

from sunder_bridge.rulings.dice import ExchangeDice, die_name
from sunder_bridge.rulings.inputs import EngineInput, build_input
from sunder_bridge.state.records import ExchangeRecord
from sunder_bridge.state.settings import rules_for
from sunder_bridge.state.transaction import Transaction
from sunder_rules import Outcome, Request, resolve


class Resolution(NamedTuple):
    inputs: EngineInput
    outcome: Outcome
    asked: list[Request]
    """The rolls that wait on a button."""
    certain: bool
    """False while a defense may still come, or the target is unknown."""
    movable: bool
    swappable: bool


def resolve_exchange(
    transaction: Transaction, exchange: ExchangeRecord, released: Container[str] = ()
) -> Resolution:
    inputs = build_input(transaction, exchange)
    settings, defender = transaction.settings, inputs.fighters["defender"]
    unavoidable = (
        exchange.denies_defense or exchange.attack.skill is None or inputs.basis["defender"].helpless
    )
    decided = bool(exchange.defenses) or unavoidable or exchange.applied or exchange.elsewhere
    certain = not exchange.lands or (decided and defender is not None)
    # A status or a move would show the players what a blind roll did.
    concealed = exchange.hidden and not (defender and defender.view.hidden)
    automatic = certain and not exchange.held and not concealed
    wounded = exchange.applied or exchange.held == "preview" or (automatic and settings.auto_injury)
    wounded = wounded and not exchange.elsewhere

    outcome, dice = _resolve(transaction, exchange, inputs, released, certain, wounded)
    injured = bool(outcome.defender.injury or outcome.defender.crippled)
    if dice.held and certain and not (injured or wounded):
        outcome, dice = _resolve(transaction, exchange, inputs, released, certain, True)
    injured = (injured or (concealed and outcome.defender.prone)) and inputs.supported
    if injured and wounded and not exchange.held:
        exchange.applied = True
    exchange.unapplied = injured and not (exchange.applied or exchange.elsewhere) and defender is not None

    rollers = {"attacker": exchange.attacker, "defender": exchange.defender}
    exchange.waiting = tuple((die_name(request), rollers[request.side]) for request in dice.asked)

    movable = bool(defender and defender.view.viewed and inputs.fighters["attacker"])
    if outcome.defender.knockback and movable and automatic and settings.auto_move and not exchange.unapplied:
        exchange.moved = exchange.moved or not (exchange.elsewhere or exchange.walked_on)
    return Resolution(inputs, outcome, dice.asked, certain, movable, _swappable(transaction, exchange))


def _resolve(
    transaction: Transaction,
    exchange: ExchangeRecord,
    inputs: EngineInput,
    released: Container[str],
    certain: bool,
    wounded: bool,
) -> tuple[Outcome, ExchangeDice]:
    rolling = (certain and inputs.supported) or "damage" in released
    dice = ExchangeDice(transaction, exchange, inputs, released, certain=rolling, wounded=wounded)
    return resolve(inputs.exchange, rules_for(exchange.preset, exchange.switches), dice), dice


def _swappable(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    rival = transaction.ruling(exchange.rival)
    return (
        isinstance(rival, ExchangeRecord) and not rival.undone and bool(rival.defenses or exchange.defenses)
    )
