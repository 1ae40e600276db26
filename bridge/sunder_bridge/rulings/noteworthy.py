"""Decides whether an exchange is worth telling. One that is not has no card."""

from sunder_bridge.rulings.consequences import is_thrown
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.text.message import Text
from sunder_rules import SIDES, Side, SideOutcome, unharmed


def roll_notes(exchange: ExchangeRecord, resolution: Resolution) -> list[Text]:
    """Lists the ways in which Sunder took the table's rolls otherwise than they were rolled."""
    rolls = (exchange.attack, *exchange.defenses, exchange.damage)
    return [*(note for roll in rolls if roll for note in roll.notes), *resolution.inputs.rolled.notes]


def is_noteworthy(exchange: ExchangeRecord, resolution: Resolution) -> bool:
    """Tells whether anything has come of an exchange, or anybody must act on it."""
    inputs, outcome = resolution.inputs, resolution.outcome
    if exchange.effects or exchange.changes or roll_notes(exchange, resolution):
        return True
    if exchange.blind and inputs.use and is_thrown(inputs.use):
        return True  # It has yet to leave the hand.
    if exchange.defended and exchange.damage_due and exchange.held != "asking":
        return inputs.supported
    if resolution.asked or exchange.overridden or exchange.refused or exchange.attack.aim.kind != "strike":
        return inputs.supported
    if inputs.supported and any(_befell(resolution, side) for side in SIDES):
        return True
    if exchange.defender is None:
        return "critical_miss" in outcome.reminders or (
            bool(exchange.damage) and inputs.supported and not exchange.gear_only
        )
    clashed = inputs.exchange.defense.kind == "clashing_parry"
    return (
        clashed
        or bool(outcome.reminders)
        or any(roll.name in exchange.rolls.totals for roll in outcome.rolls)
    )


def went_to_game_aid(exchange: ExchangeRecord) -> bool:
    """Tells whether a wound that had a card has been applied in the dialog, which that card must say."""
    return exchange.shown and exchange.in_game_aid and not exchange.gear_only


def _befell(resolution: Resolution, side: Side) -> bool:
    fate: SideOutcome = getattr(resolution.outcome, side)
    if resolution.inputs.touched(side, fate):
        return True
    body = fate._replace(weapon=None, second_weapon=None, shield=None)
    inputs = resolution.inputs
    return inputs.fighters[side] is not None and body != unharmed(getattr(inputs.exchange, side))
