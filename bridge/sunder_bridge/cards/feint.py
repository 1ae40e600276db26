"""The card of a feint. It is the GM's alone, since Game Aid can show the maneuver to players as an Attack."""

from typing import Literal

from sunder_bridge.cards.controls import undo_bar
from sunder_bridge.cards.roll_buttons import roll_controls
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card, Control, Line
from sunder_rules import FEINT_ROLL, can_lower_defenses

_SOURCE = "B365"


def feint_result(feint: FeintRecord) -> Message:
    """Says what has come of a feint."""
    attacker, defender = feint.names
    if feint.undone:
        key = "feint-undone"
    elif not can_lower_defenses(feint.result):
        key = "feint-failed"
    elif feint.defender is None:
        key = "feint-no_target"
    elif not feint.penalty:
        key = "feint-waiting" if feint.penalty is None else "feint-resisted"
    else:
        key = "feint-this_turn" if feint.at_once else "feint-next_turn"
    return Message(key, attacker=attacker, defender=defender, penalty=feint.penalty or 0)


def it_was_an_attack(feint: FeintRecord) -> Control:
    """Makes the button for a roll that was taken for a feint because the maneuver had been left as it was."""
    return Control(Message("button-no_feint"), f"feint #{feint.number} no", feint.attacker)


def feint_card(feint: FeintRecord, world: WorldSetup) -> Card:
    """Makes the card."""
    state: Literal["undone"] | None = "undone" if feint.undone else None
    card = Card(
        feint_result(feint), "exchange", state, feint.number, feint.attack.label or "", bar=undo_bar(feint)
    )
    card.controls = [one for roll in feint.rolls.waiting for one in roll_controls(feint, roll, world)]
    card.overrides = [] if feint.undone else [it_was_an_attack(feint)]
    own, totals = feint.rolls.own.get(FEINT_ROLL.name), {"attack": feint.attack.total, **feint.rolls.totals}
    levels = (feint.attack.skill or 0, feint.level + (own.modifier if own else 0))
    for name, who, level in zip(("attack", FEINT_ROLL.name), feint.names, levels, strict=True):
        if isinstance(total := totals.get(name), int):
            card.working.append(Line(Message("feint-roll", name=who, total=total, level=level), _SOURCE))
    return card
