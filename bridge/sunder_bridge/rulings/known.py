"""Fighters and attacks as the players know them, so that no figure worked out for a player tells a secret."""

from copy import copy
from dataclasses import replace

from sunder_bridge.rulings.modifiers import OwedModifier, next_attack_on, pending
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction


def known_fighter(fighter: TokenState) -> TokenState:
    """Gives a copy of a fighter without the wear and the penalties that hidden rulings have left."""
    known = copy(fighter)
    known.wear = {item: wear for item, wear in fighter.wear.items() if not wear.secrets}
    if any(penalty.secret for penalty in fighter.stance.penalties):
        known.statuses = set(fighter.statuses)
        known.set_penalties(tuple(penalty for penalty in fighter.stance.penalties if not penalty.secret))
    return known


def known_foe(fighter: TokenState) -> TokenState:
    """Gives the same for somebody else's fighter, whose declarations are his own business too."""
    known = known_fighter(fighter)
    known.stance = known.stance.without_declarations()
    return known


def owed_in_sight(transaction: Transaction, fighter: TokenState) -> list[OwedModifier]:
    """Lists the modifiers for a fighter's bucket. A secret one is added to a player's roll afterwards."""
    facing = next_attack_on(transaction, fighter.uuid)
    if not fighter.is_player:
        return pending(fighter, facing)
    return pending(known_fighter(fighter), known_attack(transaction, facing) if facing else None)


def known_attack(transaction: Transaction, exchange: ExchangeRecord) -> ExchangeRecord | None:
    """Gives an exchange without a secret feint before it, or None if all of it is kept from the players."""
    if exchange.hidden or exchange.held == "late":
        return None
    feint = transaction.ruling(exchange.feint)
    if exchange.feint is None or (isinstance(feint, FeintRecord) and not feint.secret):
        return exchange
    return replace(exchange, feint=None, feint_penalty=0)
