"""Sets a feint before the rules."""

from sunder_bridge.rulings.dice import NamedRolls
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.token import TokenState
from sunder_rules import FEINT_ROLL, ROLLS, Formula, Request, resisting_level

_THREE_DICE = Formula(3)


def level_against_a_feint(fighter: TokenState) -> int:
    """Gives the best level that a fighter can resist a feint with."""
    sheet = fighter.sheet
    items = (*sheet.weapons, *sheet.shields, *sheet.natural)
    return resisting_level(sheet.dx, (mode.level for item in items for mode in item.modes if mode.level))


def resistance(feint: FeintRecord) -> Request:
    """Gives the foe's roll."""
    return Request(FEINT_ROLL.name, FEINT_ROLL, "defender", _THREE_DICE, feint.level)


def rolls_of_feint(feint: FeintRecord) -> NamedRolls:
    """Gives both sides' rolls, for the GM to change."""
    attack = Request("attack", ROLLS["attack"], "attacker", _THREE_DICE, feint.attack.skill)
    return {"attack": attack, FEINT_ROLL.name: resistance(feint)}
