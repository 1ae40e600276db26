"""Tells a Game Aid actor from other files, and does to an export what Game Aid does on loading it."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import Any

from sunder_bridge.sheets.errors import SheetError
from sunder_bridge.sheets.game_aid_018.lists import in_order
from sunder_bridge.sheets.parse.figures import positive, resistance, whole
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.text.message import Message

_OWN_LISTS = ("melee", "hitlocations", "ads")
_DR_BONUS = re.compile(r"DR *([+-]\d{1,4}) *([^\]\n]*)")
_ATTRIBUTE_BONUS = re.compile(r"^\W*(ST|DX|IQ|HT) *([+-]\d{1,3})", re.MULTILINE | re.IGNORECASE)


def as_live(actor: object) -> dict[str, Any]:
    """Gives the actor's name and `system` as Foundry holds them in play. Raises SheetError."""
    if not isinstance(actor, Mapping):
        raise SheetError(Message("sheet-is_list" if isinstance(actor, list) else "sheet-is_value"))
    # Foundry 9 and earlier called it `data`.
    system = actor.get("system", actor.get("data"))
    if not isinstance(system, Mapping) or not _is_game_aid(actor, system):
        raise SheetError(_what_it_is(actor, system))
    # Game Aid adds `defenses` when it prepares an actor.
    if not isinstance(system.get("defenses"), Mapping):
        system = _prepared(system, list(_bonuses(actor.get("items"))))
    return {
        "name": actor.get("name"),
        "system": system,
        "hitLocationsWithDR": actor.get("hitLocationsWithDR"),
    }


def _is_game_aid(actor: Mapping[str, Any], system: Mapping[str, Any]) -> bool:
    if _game_system(actor) not in ("", "gurps") or "hitlocationsV2" in system or "eqt" in system:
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
    if "hitlocationsV2" in system:
        return Message("sheet-is_newer_layout")
    if any(key in system for key in ("eqt", "fea", "ski", "spl")):
        return Message("sheet-is_item")
    return Message("sheet-unknown_system")


def _bonuses(items: object) -> Iterator[str]:
    """Yields the bonus text of each Foundry Item in use. Copies of one Item count once."""
    seen = set()
    for _, item in in_order(items):
        data = value_at(item, "system") or value_at(item, "data")
        in_use = value_at(item, "type") != "equipment" or (
            value_at(data, "equipped") and value_at(data, "carried")
        )
        source = text(value_at(data, "globalid"))
        if in_use and source not in seen and (bonuses := text(value_at(data, "bonuses"))):
            seen.update([source] if source else [])
            yield bonuses


def _prepared(system: Mapping[str, Any], bonuses: list[str]) -> dict[str, Any]:
    written = "\n".join(bonuses)
    gains = _ATTRIBUTE_BONUS.findall(written)
    attributes = {}
    for name in ("ST", "DX", "IQ", "HT"):
        stored = value_at(system, f"attributes.{name}")
        scores = (whole(value_at(stored, "import")), whole(value_at(stored, "value")), whole(stored))
        if (base := next((score for score in scores if score is not None), None)) is not None:
            gain = sum(int(amount) for which, amount in gains if which.upper() == name)
            attributes[name] = {"import": base, "value": base + gain}
    armor = _DR_BONUS.findall(written)[:200]
    locations = {key: _with_bonuses(row, armor) for key, row in in_order(system.get("hitlocations"))}
    # A stored level is stale wherever there is an imported one.
    levels = {name: _without_stale_levels(system.get(name), 0) for name in ("melee", "ranged", "skills")}
    return {**system, **levels, "attributes": attributes, "hitlocations": locations, "defenses": {}}


def _without_stale_levels(rows: object, depth: int) -> object:
    if not isinstance(rows, Mapping) or depth > 8:
        return rows
    fresh = dict(rows)
    for key, row in rows.items():
        if isinstance(row, Mapping):
            inside = {
                name: _without_stale_levels(row[name], depth + 1)
                for name in ("contains", "collapsed")
                if row.get(name)
            }
            fresh[key] = {**row, **inside, "level": positive(row.get("import")) or row.get("level")}
    return fresh


def _with_bonuses(row: object, bonuses: list[tuple[str, str]]) -> object:
    if not isinstance(row, Mapping):
        return row
    where = text(row.get("where")).lower()
    gain = sum(int(amount) for amount, places in bonuses if _names(places.lower(), where))
    base = resistance(row.get("dr") or row.get("import") or 0)
    if not gain or not base:
        return row
    dr = min(base.dr + gain, positive(row.get("drCap")) or base.dr + gain)
    second = "" if base.second is None else f"/{max(0, base.second + gain)}"
    star = "*" if base.flexible else ""
    return {**row, "dr": f"{max(0, dr)}{second}{star}"}


def _names(places: str, where: str) -> bool:
    """Whether a bonus's list of places, such as `*arm "left leg"`, takes in a location. None means all."""
    patterns = [quoted or bare for quoted, bare in re.findall(r'"([^"]*)"|(\S+)', places[:200])]
    return not patterns or any(fnmatchcase(where, pattern) for pattern in patterns)
