"""Does to an export what Game Aid 0.18 does on loading it."""

from collections.abc import Iterator, Mapping
from typing import Any

from sunder_bridge.sheets.errors import SheetError
from sunder_bridge.sheets.game_aid.bonuses import attribute_gain, dr_bonuses, names_place
from sunder_bridge.sheets.game_aid.files import keeps_items, opened
from sunder_bridge.sheets.game_aid.lists import in_order
from sunder_bridge.sheets.parse.figures import positive, resistance, whole
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.text.message import Message


def as_live(actor: object) -> dict[str, Any]:
    """Gives the actor's name and `system` as Foundry holds them in play. Raises SheetError."""
    actor, system = opened(actor)
    if keeps_items(actor):
        raise SheetError(Message("sheet-is_newer_layout"))
    # Game Aid adds `defenses` when it prepares an actor.
    if not isinstance(system.get("defenses"), Mapping):
        system = _prepared(system, list(_bonuses(actor.get("items"))))
    return {
        "name": actor.get("name"),
        "system": system,
        "hitLocationsWithDR": actor.get("hitLocationsWithDR"),
    }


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
    attributes = {}
    for name in ("ST", "DX", "IQ", "HT"):
        stored = value_at(system, f"attributes.{name}")
        scores = (whole(value_at(stored, "import")), whole(value_at(stored, "value")), whole(stored))
        if (base := next((score for score in scores if score is not None), None)) is not None:
            attributes[name] = {"import": base, "value": base + attribute_gain(written, name)}
    armor = dr_bonuses(written)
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


def _with_bonuses(row: object, bonuses: list[tuple[int, str]]) -> object:
    if not isinstance(row, Mapping):
        return row
    where = text(row.get("where"))
    gain = sum(amount for amount, places in bonuses if names_place(places, where))
    base = resistance(row.get("dr") or row.get("import") or 0)
    if not gain or not base:
        return row
    dr = min(base.dr + gain, positive(row.get("drCap")) or base.dr + gain)
    second = "" if base.second is None else f"/{max(0, base.second + gain)}"
    star = "*" if base.flexible else ""
    return {**row, "dr": f"{max(0, dr)}{second}{star}"}
