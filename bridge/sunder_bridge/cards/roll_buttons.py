"""The button of a roll that waits: real dice for a player's own, and Sunder's dice for any other."""

import re
from collections.abc import Iterator

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.state.roll_log import WaitingRoll
from sunder_bridge.state.ruling import RolledRuling
from sunder_bridge.text.message import Message
from sunder_bridge.text.steps import die_label
from sunder_bridge.text.view import Control
from sunder_rules import ROLLS
from sunder_rules.book.recovery import CONSCIOUSNESS_ROLL


def damage_controls(exchange: ExchangeRecord) -> Iterator[Control]:
    """Gives the buttons that roll an attack's damage in Game Aid."""
    for place, roll in enumerate(exchange.damage_rolls):
        yield Control(roll.label, None, exchange.attacker, place == 0, otf=roll.otf, exchange=exchange.number)


def real_roll(world: WorldSetup, die: str, target: int | None, formula: str, *, luck: bool = False) -> str:
    """Writes the Game Aid roll for one of the rules' own, or for a reroll by Luck."""
    if target is None:
        return formula
    title = world.catalog.say(Message("roll-title_luck" if luck else "roll-title", die=die_label(die)))
    spec = next(ROLLS[part] for part in reversed(re.split("[.:]", die)) if part in ROLLS)
    return world.sheet_format.success_roll(title, spec.based_on, target)


def roll_controls(ruling: RolledRuling, waiting: WaitingRoll, world: WorldSetup) -> Iterator[Control]:
    """Gives the buttons for one roll that waits."""
    name, token = waiting
    own, label = ruling.rolls.own.get(name), Message("control-roll", die=die_label(name))
    if own and own.target is not None:
        label = Message("control-roll_against", die=die_label(name), target=own.target)
    if not (own and world.prompts):
        yield Control(label, f"roll #{ruling.number} {name}", token, primary=True)
    elif name == "damage" and isinstance(ruling, ExchangeRecord) and ruling.damage_rolls:
        yield from damage_controls(ruling)
    else:
        otf = real_roll(world, name, own.target, own.formula)
        yield Control(label, None, token, primary=True, otf=otf, exchange=ruling.number, die=name)
    if name == CONSCIOUSNESS_ROLL.name:
        yield Control(Message("control-skip"), f"skip #{ruling.number}", token)
