"""Lays a looted item out as rows of the lists. Rulings keep them so, whichever layout they are for."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sunder_bridge.protocol.writes import RowChange
from sunder_bridge.sheets.copying import AttackCopy, ItemCopy
from sunder_bridge.sheets.game_aid.lists import ListWalker
from sunder_bridge.sheets.paths import value_at

CARRIED = "system.equipment.carried"
EQUIPMENT = (CARRIED, "system.equipment.other")
_OF_THE_ITEM = ("weight", "cost", "notes", "pageref", "techlevel", "legalityclass")
_OF_THE_ATTACK = ("st", "reach", "weight", "notes", "acc", "range", "rof", "shots", "bulk", "rcl")
_BLANKS = dict.fromkeys(("notes", "pageref", "parentuuid", "itemModifiers", "modifierTags"), "")


def copied_rows(actor: Mapping[str, Any], copy: ItemCopy) -> Iterator[RowChange]:
    """Gives the equipment row and the attack rows of one piece of an item that this actor has."""
    walker = ListWalker(actor)
    rows = [entry for path in EQUIPMENT for entry in walker.entries(path)]
    same_id = [entry.data for entry in rows if entry.text("uuid") == copy.item.id]
    same_name = [entry.data for entry in rows if entry.text("name") == copy.item.name]
    named = _BLANKS | {"name": copy.name, "originalName": copy.name}
    weight = float(copy.item.gear.weight) if copy.item.gear else 0
    figures = {"weight": weight, "cost": 0} | _kept(next(iter(same_id + same_name), {}), _OF_THE_ITEM)
    if is_converted := any(unit != 1 for unit in copy.units):
        figures["weight"] = round(weight / copy.units[1], 3)
    sums = {"count": 1, "weightsum": figures["weight"], "costsum": figures["cost"]}
    # Game Aid keeps a row that has `save` through an import.
    state = {"carried": True, "equipped": True, "save": True}
    yield RowChange(path=CARRIED, uuid=copy.id, values=named | figures | sums | state)
    for place, attack in enumerate(copy.attacks):
        values = _attack(value_at(actor, attack.mode.row_key) or {}, attack)
        if "weight" in values and is_converted:
            values["weight"] = figures["weight"]
        yield RowChange(
            path="system.ranged" if attack.mode.ranged else "system.melee",
            uuid=f"{copy.id}-{place}",
            values=named | values,
        )


def _attack(row: Mapping[str, Any], attack: AttackCopy) -> dict[str, Any]:
    values = _kept(row, _OF_THE_ATTACK) | {"mode": attack.mode.name, "damage": attack.damage}
    values |= {"import": str(attack.level), "level": attack.level, "consumeAction": True}
    if attack.mode.ranged:
        return values
    marks = str(row.get("parry") or "").lstrip("+-0123456789 ")
    parry = marks if attack.parry is None else f"{attack.parry}{marks}"
    return values | {"parry": parry, "block": str(attack.block or ""), "baseParryPenalty": -4}


def _kept(row: Mapping[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    return {key: row[key] for key in keys if isinstance(row.get(key), str | int | float)}
