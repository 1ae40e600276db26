"""Tells a Game Aid actor from other files, and one layout from the other."""

from collections.abc import Mapping
from typing import Any

from sunder_bridge.sheets.errors import SheetError
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.text.message import Message

_OWN_LISTS = ("melee", "hitlocations", "ads", "hitlocationsV2")
_ONLY_WITH_ITEMS = ("system.hitlocationsV2", "system.holderItemId", "system.HP.damage")


def opened(actor: object) -> tuple[Mapping[str, Any], Mapping[str, Any]]:
    """Gives an actor and its `system`. The SheetError for anything else says what it is instead."""
    if not isinstance(actor, Mapping):
        raise SheetError(Message("sheet-is_list" if isinstance(actor, list) else "sheet-is_value"))
    # Foundry 9 and earlier called it `data`.
    system = actor.get("system", actor.get("data"))
    if not isinstance(system, Mapping) or not _is_game_aid(actor, system):
        raise SheetError(_what_it_is(actor, system))
    return actor, system


def keeps_items(actor: object) -> bool:
    """Tells whether an actor is laid out as in 1.0. Its `_stats` can't, since the migration leaves them."""
    # 0.18 has no schema, so it keeps whatever a macro written for 1.0 puts beside its own fields.
    is_older = value_at(actor, "system.traits") is not None
    return not is_older and any(value_at(actor, path) is not None for path in _ONLY_WITH_ITEMS)


def _is_game_aid(actor: Mapping[str, Any], system: Mapping[str, Any]) -> bool:
    if _game_system(actor) not in ("", "gurps") or "eqt" in system:
        return False
    return value_at(system, "attributes.ST") is not None or any(key in system for key in _OWN_LISTS)


def _game_system(actor: Mapping[str, Any]) -> str:
    paths = ("_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system")
    return next(filter(None, (text(value_at(actor, path)) for path in paths)), "")[:40]


def _what_it_is(actor: Mapping[str, Any], system: object) -> Message:
    if "profile" in actor or (system is None and "version" in actor and "attributes" in actor):
        return Message("sheet-is_gcs_character")
    if "rows" in actor and "version" in actor:
        return Message("sheet-is_gcs_library")
    if "attacker" in actor and "defender" in actor:
        return Message("sheet-is_scenario")
    if (game := _game_system(actor)) not in ("", "gurps"):
        return Message("sheet-other_system", system=repr(game))
    if not isinstance(system, Mapping):
        return Message("sheet-no_system")
    if any(key in system for key in ("eqt", "fea", "ski", "spl", "importid")):
        return Message("sheet-is_item")
    return Message("sheet-unknown_system")
