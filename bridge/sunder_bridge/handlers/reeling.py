"""Keeps the Reeling status in step with HP, whichever ruling has changed them or been undone."""

from sunder_bridge.sheets import make_fighter
from sunder_bridge.state.effects import Injury
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_rules import is_reeling


def follow_hp(transaction: Transaction, fighter: TokenState, *, only_to_clear: bool = False) -> None:
    """Sets or clears the status, unless the switch is off, or Game Aid sees to it."""
    settings = transaction.settings
    if settings.paused or settings.preview or transaction.gear_only or transaction.dialog.sets_reeling:
        return
    if not transaction.rules.reeling:
        return
    status = fighter.format.statuses["reeling"]
    if not is_reeling(make_fighter(fighter.sheet), fighter.hp):
        fighter.statuses.discard(status)
    elif not only_to_clear:
        fighter.statuses.add(status)


def _lowest_hp(transaction: Transaction, fighter: TokenState) -> int:
    """Before or after this event, or just after a wound that it has changed."""
    wounds = (
        one for effects in transaction.effects_before.values() for one in effects if isinstance(one, Injury)
    )
    left = (fighter.sheet.hp - (one.found or 0) - one.amount for one in wounds if one.token == fighter.uuid)
    return min(fighter.hp, fighter.found_hp, *left)


def follow_wounds(transaction: Transaction) -> None:
    """Does so for each fighter whose HP this event has changed."""
    for fighter in transaction.fighters.values():
        if fighter.hp == fighter.found_hp:
            continue
        # A mark that his HP never called for was set by hand, and stays.
        if is_reeling(make_fighter(fighter.sheet), _lowest_hp(transaction, fighter)):
            follow_hp(transaction, fighter, only_to_clear=fighter.hp > fighter.found_hp)
