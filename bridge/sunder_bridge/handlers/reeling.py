"""Keeps the Reeling status in step with HP, whichever ruling has changed them or been undone."""

from sunder_bridge.sheets import make_fighter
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


def follow_wounds(transaction: Transaction) -> None:
    """Does so for each fighter whose HP this event has changed."""
    for fighter in transaction.fighters.values():
        if fighter.hp != fighter.found_hp:
            follow_hp(transaction, fighter, only_to_clear=fighter.hp > fighter.found_hp)
