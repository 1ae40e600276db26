"""Resolves an exchange with all that is known of it. Nothing here changes the exchange."""

from collections.abc import Container, Iterable
from typing import Literal, NamedTuple

from sunder_bridge.protocol.settings import DialogSettings
from sunder_bridge.rulings.dice import ExchangeDice, die_name
from sunder_bridge.rulings.inputs import EngineInput, build_input
from sunder_bridge.rulings.last_word import (
    is_hurt,
    is_needless,
    needs_the_gms_word,
    short_of_death,
    sunders_part,
)
from sunder_bridge.sheets import Item
from sunder_bridge.state.exchange import ExchangeRecord, Findings
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense
from sunder_rules import SIDES, Outcome, Request, resolve

_LOOK_BACK = 4


class Resolution(NamedTuple):
    """An exchange as resolved: all that its effects and its card are made from."""

    inputs: EngineInput
    outcome: Outcome
    asked: list[Request]
    """The rolls that wait on a button."""
    certain: bool
    """False while a defense may still come, or the target is unknown."""
    movable: bool
    rival: ExchangeRecord | None
    """The exchange with which it can swap defenses."""
    findings: Findings
    dialog: DialogSettings
    carried_by: int | None
    """The hit that its damage may be a follow-up to."""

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
    # A status or a move would show the players what a hidden roll did.
    concealed = exchange.hidden and not (defender and defender.view.hidden)
    automatic = certain and not (exchange.held or concealed or exchange.needs_apply)
    wounds_now = not (exchange.in_game_aid or exchange.held == "more") and (
        exchange.confirmed
        or exchange.held == "preview"
        or (automatic and settings.auto_injury and not inputs.doubts)
    )

    def run(log: RollLog, *, wounded: bool) -> tuple[Outcome, ExchangeDice]:
        rolling = (certain and inputs.supported and exchange.held != "asking") or "damage" in released
        dice = ExchangeDice(transaction, exchange, inputs, log, released, certain=rolling, wounded=wounded)
        return sunders_part(exchange, resolve(inputs.exchange, inputs.rules, dice)), dice

    outcome, dice = run(exchange.rolls, wounded=wounds_now)
    # A drop writes only what the GM has seen, and that goes for a fall from knockback too.
    only_dropped = exchange.attack.skill is None and not exchange.gear_only
    struck = is_hurt(outcome.defender) or (only_dropped and bool(outcome.defender.knockback))
    injured = is_hurt(outcome.attacker) or (defender is not None and struck)
    if dice.held and certain and not (injured or wounds_now or exchange.in_game_aid):
        # There is no injury for the roll to stay up to wait for.
        outcome, dice = run(dice.log, wounded=True)

    injury: Literal["none", "due", "automatic"] = "none"
    if inputs.supported and (injured or (defender and concealed and outcome.defender.prone)):
        injury = "automatic" if wounds_now and not exchange.held else "due"
    # A blast throws him away from its center, which Sunder does not know.
    movable = bool(
        defender
        and defender.view.viewed
        and inputs.fighters["attacker"]
        and not inputs.exchange.attack.explosion
    )
    asked = [roll for roll in dice.asked if not is_needless(roll, getattr(outcome, roll.side))]
    fates = [(inputs.fighters[side], getattr(outcome, side)) for side in SIDES]
    killed = tuple(who.uuid for who, fate in fates if who and wounds_now and needs_the_gms_word(who, fate))
    if killed:
        attacker_fate, defender_fate = (short_of_death(exchange, who, fate) for who, fate in fates)
        outcome = outcome._replace(attacker=attacker_fate, defender=defender_fate)
    rollers = {"attacker": exchange.attacker, "defender": exchange.defender}
    findings = Findings(
        snapshots=(inputs.snapshots["attacker"], inputs.snapshots["defender"]),
        health=(
            inputs.health["attacker"] if outcome.attacker.hp_lost else None,
            inputs.health["defender"] if outcome.defender.hp_lost else None,
        ),
        killed=killed,
        names=inputs.names,
        items=(_named(inputs.items["attacker"].values()), _named(inputs.items["defender"].values())),
        rolls=dice.log.with_waiting(tuple((die_name(roll), rollers[roll.side]) for roll in asked)),
        injury=injury,
        auto_move=bool(outcome.defender.knockback) and movable and automatic and settings.auto_move,
        damage_due=certain and any(roll.name == "damage" for roll in outcome.waiting),
    )
    return Resolution(
        inputs,
        outcome,
        asked,
        certain,
        movable,
        _rival(transaction, exchange),
        findings,
        transaction.dialog,
        _carried_by(transaction, exchange),
    )


def would_wound(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Tells whether an exchange does any injury on the sheets as they now are."""
    return resolve_exchange(transaction, exchange).findings.injury != "none"


def _named(items: Iterable[Item]) -> dict[str, str]:
    return {item.id: item.name for item in items}


def _rival(transaction: Transaction, exchange: ExchangeRecord) -> ExchangeRecord | None:
    rival = transaction.ruling(exchange.rival)
    if isinstance(rival, ExchangeRecord) and not rival.undone and (rival.defenses or exchange.defenses):
        return rival
    return None


def _carried_by(transaction: Transaction, exchange: ExchangeRecord) -> int | None:
    """Damage with no attack may belong to the hit just before it, as a poison that the row lacks does."""
    damage = exchange.damage
    if exchange.attack.skill is not None or damage is None or damage.explodes:
        return None
    earlier = (
        transaction.exchange(number)
        for number in range(exchange.number - 1, exchange.number - _LOOK_BACK, -1)
    )
    hit = next((one for one in earlier if one and one.defender == exchange.defender), None)
    if hit and hit.damage and not (hit.in_game_aid or hit.defended) and hit.damage.type != damage.type:
        return hit.number if exchange.attacker in (hit.attacker, None) else None
    return None
