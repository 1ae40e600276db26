"""Resolves an exchange with all that is known of it. Nothing here changes the exchange."""

from collections.abc import Container
from typing import Literal, NamedTuple

from sunder_bridge.rulings.dice import ExchangeDice, die_name
from sunder_bridge.rulings.inputs import EngineInput, build_input
from sunder_bridge.state.exchange import ExchangeRecord, Findings
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense
from sunder_rules import Outcome, Request, resolve


class Resolution(NamedTuple):
    """An exchange as resolved: all that its effects and its card are made from."""

    inputs: EngineInput
    outcome: Outcome
    asked: list[Request]
    """The rolls that wait on a button."""
    certain: bool
    """False while a defense may still come, or the target is unknown."""
    movable: bool
    swappable: bool
    findings: Findings

    @property
    def needs_damage(self) -> bool:
        """Whether the rules have stopped for the attacker's own damage roll."""
        return any(roll.name == "damage" and roll not in self.asked for roll in self.outcome.waiting)


def resolve_exchange(
    transaction: Transaction, exchange: ExchangeRecord, released: Container[str] = ()
) -> Resolution:
    """Runs the rules on an exchange. `released` names the rolls that a click has just asked for."""
    inputs, settings = build_input(transaction, exchange), transaction.settings
    defender = inputs.fighters["defender"]
    certain = not exchange.lands or (defender is not None and not awaits_defense(exchange))
    # A status or a move would show the players what a blind roll did.
    concealed = exchange.hidden and not (defender and defender.view.hidden)
    automatic = certain and not (exchange.held or concealed or exchange.needs_apply)
    wounds_now = not exchange.in_game_aid and (
        exchange.confirmed or exchange.held == "preview" or (automatic and settings.auto_injury)
    )

    def run(log: RollLog, *, wounded: bool) -> tuple[Outcome, ExchangeDice]:
        rolling = (certain and inputs.supported and exchange.held != "asking") or "damage" in released
        dice = ExchangeDice(transaction, exchange, inputs, log, released, certain=rolling, wounded=wounded)
        return resolve(inputs.exchange, exchange.rules, dice), dice

    outcome, dice = run(exchange.rolls, wounded=wounds_now)
    injured = bool(outcome.defender.injury or outcome.defender.crippled)
    if dice.held and certain and not (injured or wounds_now):
        # There is no injury for the roll to stay up to wait for.
        outcome, dice = run(dice.log, wounded=True)

    injury: Literal["none", "due", "automatic"] = "none"
    if defender and inputs.supported and (injured or (concealed and outcome.defender.prone)):
        injury = "automatic" if wounds_now and not exchange.held else "due"
    movable = bool(defender and defender.view.viewed and inputs.fighters["attacker"])
    rollers = {"attacker": exchange.attacker, "defender": exchange.defender}
    findings = Findings(
        snapshots=(inputs.snapshots["attacker"], inputs.snapshots["defender"]),
        names=inputs.names,
        items=tuple(item.id for items in inputs.items.values() for item in items.values()),
        rolls=dice.log.with_waiting(tuple((die_name(roll), rollers[roll.side]) for roll in dice.asked)),
        injury=injury,
        auto_move=bool(outcome.defender.knockback) and movable and automatic and settings.auto_move,
        damage_due=certain and any(roll.name == "damage" for roll in outcome.waiting),
    )
    return Resolution(
        inputs, outcome, dice.asked, certain, movable, _swappable(transaction, exchange), findings
    )


def _swappable(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    rival = transaction.ruling(exchange.rival)
    return (
        isinstance(rival, ExchangeRecord) and not rival.undone and bool(rival.defenses or exchange.defenses)
    )
