"""Brings a ruling of any kind up to date, for the commands and rolls that serve them all."""

from collections.abc import Container

from sunder_bridge.handlers.feints import update_feint
from sunder_bridge.handlers.manual_rulings import update_manual_ruling, update_tasks
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.ruling import RulingRecord
from sunder_bridge.state.transaction import Transaction


def update_ruling(transaction: Transaction, ruling: RulingRecord, released: Container[str] = ()) -> None:
    """Resolves a ruling again. `released` names the rolls that a click asks for."""
    if isinstance(ruling, ExchangeRecord):
        update_exchange(transaction, ruling, released)
    elif isinstance(ruling, FeintRecord):
        update_feint(transaction, ruling, released)
    elif isinstance(ruling, ManualRuling) and ruling.tasks:
        update_tasks(transaction, ruling, released)
    elif isinstance(ruling, ManualRuling):
        update_manual_ruling(transaction, ruling)
