"""Names for code that does not yet ask its world's `SheetFormat`."""

from sunder_bridge.sheets.game_aid_018.layout import GameAid018

_FORMAT = GameAid018()

LIVE_PATHS = list(_FORMAT.live_paths)
STUNNED = _FORMAT.statuses["stunned"]
PRONE = _FORMAT.statuses["prone"]
PINNED = _FORMAT.statuses["pinned"]
UNCONSCIOUS = _FORMAT.statuses["unconscious"]
OTHER_POSTURES = _FORMAT.other_postures
SHOCK_LEVELS = _FORMAT.shock_levels
STRONG_ATTACK = "all_out_attack_strong"
DOUBLE_DEFENSE = "all_out_defense_double"
READY = "ready"

current_hp = _FORMAT.current_hp
maneuver = _FORMAT.maneuver
cannot_defend = _FORMAT.cannot_defend
hp_change = _FORMAT.hp_change
