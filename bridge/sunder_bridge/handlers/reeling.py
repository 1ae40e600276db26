"""Keeps the Reeling status in step with HP, whichever ruling has changed them or been undone."""

from sunder_bridge.sheets import make_fighter
from sunder_bridge.state.effects import Injury
from sunder_bridge.state.token import FP, TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_rules import is_reeling
from sunder_rules.model.health import is_very_tired


def _in_game_aids_place(transaction: Transaction) -> bool:
    """Whether Game Aid is set to mark the reeling and the very tired, but would miss Sunder's write."""
    return transaction.dialog.sets_reeling and not transaction.world.sheet_format.follows_pools


def follow_hp(transaction: Transaction, fighter: TokenState, *, only_to_clear: bool = False) -> None:
    """Sets or clears the status, unless the switch is off, or Game Aid sees to it."""
    settings = transaction.settings
    is_ours = transaction.rules.reeling and not (transaction.gear_only or transaction.dialog.sets_reeling)
    if settings.paused or settings.preview or not (is_ours or _in_game_aids_place(transaction)):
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


def _follow_fp(fighter: TokenState, *, only_to_clear: bool = False) -> None:
    status, pool = fighter.format.statuses["very_tired"], fighter.pools.get(FP)
    if not (pool and is_very_tired(pool.value - fighter.drained.get(FP, 0), fighter.sheet.fp)):
        fighter.statuses.discard(status)
    elif not only_to_clear:
        fighter.statuses.add(status)


def follow_recovery(transaction: Transaction, fighter: TokenState) -> None:
    """Takes off either mark as his turn starts, if he has been healed or has rested."""
    if fighter.has_condition("reeling"):
        follow_hp(transaction, fighter, only_to_clear=True)
    is_running = not (transaction.settings.paused or transaction.settings.preview)
    if is_running and _in_game_aids_place(transaction):
        _follow_fp(fighter, only_to_clear=True)


def follow_wounds(transaction: Transaction) -> None:
    """Does so for each fighter whose HP this event has changed."""
    for fighter in transaction.fighters.values():
        if fighter.drained.get(FP) and _in_game_aids_place(transaction):
            _follow_fp(fighter)
        if fighter.hp == fighter.found_hp:
            continue
        # A mark that his HP never called for was set by hand, and stays.
        if is_reeling(make_fighter(fighter.sheet), _lowest_hp(transaction, fighter)):
            follow_hp(transaction, fighter, only_to_clear=fighter.hp > fighter.found_hp)
