"""Names for code that does not yet import `sheets.rolls`, or ask its world's `SheetFormat`."""

from sunder_bridge.sheets.game_aid_018.layout import GameAid018
from sunder_bridge.sheets.rolls import (
    adds_shield_bonus,
    aimed_at,
    damage_kind,
    has_rules,
    location_named,
    retreat_bonus,
)

__all__ = ["adds_shield_bonus", "aimed_at", "damage_kind", "has_rules", "location_named", "retreat_bonus"]

defense_otf = GameAid018().defense_roll
