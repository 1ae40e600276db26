"""Hands a wound to Game Aid's dialog, which knows only the damage roll and the sheet."""

from collections.abc import Iterator

from sunder_bridge.handlers.drops import open_dialog
from sunder_bridge.rulings.inputs import EngineInput, build_input
from sunder_bridge.state.adjustments import HARMLESS, MAP_YARDS, NO_CENTER, weakness_name
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.table_rolls import RolledDamage
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, Text, term

_NOT_OF_THE_WOUND = (HARMLESS, MAP_YARDS, NO_CENTER, "mishap", "defender_mishap")


def hand_over(transaction: Transaction, exchange: ExchangeRecord, damage: RolledDamage, victim: str) -> None:
    """Opens the dialog with the damage that the card has, and names what the GM must set there again."""
    inputs = build_input(transaction, exchange)
    total = _other_total(exchange, damage, inputs)
    is_passed = transaction.world.amends and not damage.totals
    open_dialog(transaction, victim, damage.message, total if is_passed else None)
    left = list(dict.fromkeys(_changed_on_the_card(exchange, damage, inputs)))
    if total is not None and not is_passed:
        left.insert(0, Message("dialog-damage", total=total))
    if left:
        transaction.notify(Message("dialog-set_again", changes=tuple(left)), "warn")


def _other_total(exchange: ExchangeRecord, damage: RolledDamage, inputs: EngineInput) -> int | None:
    """The GM's figure, or what a broken weapon makes of the roll."""
    counted = damage.total if damage.totals else inputs.rolled.totals[0]
    total = exchange.rolls.totals.get("damage", counted)
    return total if isinstance(total, int) and total != damage.total else None


def _changed_on_the_card(
    exchange: ExchangeRecord, damage: RolledDamage, inputs: EngineInput
) -> Iterator[Text]:
    if exchange.location:
        yield Message("control-location")
    if damage.traits and damage.traits.type != inputs.exchange.attack.damage.type:
        yield term("adjust", "type")
    for name, value in exchange.adjustments.items():
        if name == "critical":
            yield term("critical", value)
        elif name.startswith(weakness_name("")):
            yield term("caption", "vulnerability")
        elif name not in _NOT_OF_THE_WOUND:
            yield term("adjust", name)
