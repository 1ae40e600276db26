"""Sets a feint before the rules, and tells which attacks it serves."""

from itertools import takewhile

from sunder_bridge.rulings.dice import NamedRolls
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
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


def _turns_overdue(transaction: Transaction, feint: FeintRecord) -> int:
    """How many turns have begun since the last one that a feint is good for. Two stands for any more."""
    turn_state = transaction.turn_state
    if feint.turn == turn_state.turn or not turn_state.in_combat:
        return 0
    last = (feint.round if feint.at_once else feint.round + 1, feint.attacker)
    for since, ended in enumerate(reversed(turn_state.ended), 1):
        if ended.turn == feint.turn if feint.at_once else (ended.round, ended.combatant) == last:
            return since
    return 2 if feint.at_once or turn_state.round > last[0] else 0


def _since_the_oldest_feint(transaction: Transaction, attacker: str) -> list[Ruling]:
    """His feints in play, and all that stands since, newest first. An attack may lapse before its feint."""
    feints = [
        one.number for one in transaction.fresh() if isinstance(one, FeintRecord) and one.attacker == attacker
    ]
    since = takewhile(lambda one: one.number >= feints[0], transaction.newest_first()) if feints else ()
    return [
        one for one in since if one.number in feints or (isinstance(one, ExchangeRecord) and not one.undone)
    ]


def feint_before(transaction: Transaction, attacker: str, run: int) -> FeintRecord | None:
    """Finds the feint that serves a fighter's attacks of this run: his last, if it has served no other."""
    turn_state = transaction.turn_state
    for ruling in _since_the_oldest_feint(transaction, attacker):
        if isinstance(ruling, ExchangeRecord) and ruling.attacker == attacker and ruling.run < run:
            if not (turn_state.in_combat and ruling.turn == transaction.turn):
                return None
        elif isinstance(ruling, FeintRecord) and ruling.attacker == attacker and ruling.run <= run:
            # The tracker is often moved on a moment before its fighter has rolled.
            grace = 0 if turn_state.combatant == attacker else 1
            return ruling if _turns_overdue(transaction, ruling) <= grace else None
    return None


def is_unspent(transaction: Transaction, feint: FeintRecord) -> bool:
    """Tells whether a feint has yet to serve an attack, and still can."""
    if feint.number not in transaction.turn_state.fresh or _turns_overdue(transaction, feint):
        return False
    return not any(
        isinstance(later, ExchangeRecord | FeintRecord)
        and later.number > feint.number
        and later.attacker == feint.attacker
        for later in _since_the_oldest_feint(transaction, feint.attacker)
    )
