"""The changes that a ruling makes to a token. `rulings/ledger.py` makes them, and takes them back.

What an effect finds on a sheet is kept out of comparisons, so that a ruling that is resolved again
recognizes the effects that it has already had.
"""

from sunder_bridge.state.effects.body import ClearStatus, EndPenalty, Push, SetStatus, StartPenalty
from sunder_bridge.state.effects.items import HideItem, ItemChange, SetCorrection, Throw
from sunder_bridge.state.effects.losses import Drain, Injury, ItemDamage
from sunder_bridge.state.effects.rows import AddItem, TakeFromStack

__all__ = [
    "AddItem",
    "ChangeEffect",
    "ClearStatus",
    "Drain",
    "Effect",
    "EndPenalty",
    "HideItem",
    "Injury",
    "ItemChange",
    "ItemDamage",
    "LossEffect",
    "Push",
    "SetCorrection",
    "SetStatus",
    "StartPenalty",
    "TakeFromStack",
    "Throw",
]

LossEffect = ItemDamage | Injury | Drain
ChangeEffect = (
    ItemChange
    | HideItem
    | Throw
    | SetCorrection
    | SetStatus
    | ClearStatus
    | StartPenalty
    | EndPenalty
    | Push
    | AddItem
    | TakeFromStack
)
Effect = LossEffect | ChangeEffect
