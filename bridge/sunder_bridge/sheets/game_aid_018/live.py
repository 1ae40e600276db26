"""Where Game Aid keeps what changes in a fight: HP, the maneuver and statuses."""

from collections.abc import Mapping, Set
from typing import Any

from sunder_bridge.protocol.writes import Delta

_HP = "system.HP.value"
_MANEUVER = "system.conditions.maneuver"
LIVE_PATHS = [_HP, _MANEUVER]

STUNNED = "stun"
PRONE = "prone"
PINNED = "pinned"
UNCONSCIOUS = "disabled"
OTHER_POSTURES = ("kneel", "crouch", "sit", "crawl")
SHOCK_LEVELS = ("shock1", "shock2", "shock3", "shock4")

STRONG_ATTACK = "aoa_strong"
DOUBLE_DEFENSE = "aod_double"
READY = "ready"
_DEFENSELESS_MANEUVERS = ("aoa_", "allout_attack", "allout_aim")
_DEFENSELESS_STATUSES = frozenset({"dead", "sleeping", UNCONSCIOUS})


def current_hp(live: Mapping[str, Any], full: int) -> int:
    try:
        return int(live[_HP])
    except (KeyError, TypeError, ValueError):
        return full


def maneuver(live: Mapping[str, Any]) -> str:
    return str(live.get(_MANEUVER))


def cannot_defend(live: Mapping[str, Any], statuses: Set[str]) -> bool:
    return maneuver(live).startswith(_DEFENSELESS_MANEUVERS) or not _DEFENSELESS_STATUSES.isdisjoint(statuses)


def hp_change(by: int, full: int) -> Delta:
    return Delta(path=_HP, by=by, cap=full)
