"""Gives an export the legacy views that Game Aid 1.0 derives on loading it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from sunder_bridge.sheets.errors import SheetError
from sunder_bridge.sheets.game_aid.bonuses import attribute_gain, dr_bonuses, names_place
from sunder_bridge.sheets.game_aid.files import keeps_items, opened
from sunder_bridge.sheets.game_aid.lists import ListWalker
from sunder_bridge.sheets.game_aid.looting import CARRIED
from sunder_bridge.sheets.game_aid_1.actions import LISTS, attack_view
from sunder_bridge.sheets.game_aid_1.items import (
    Row,
    StoredItem,
    Tree,
    by_id,
    equipment_view,
    note_view,
    skill_view,
    stored_items,
    trait_view,
)
from sunder_bridge.sheets.parse.figures import whole
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.text.message import Message

_ENCUMBRANCE_LEVELS = 5


def has_views(actor: object) -> bool:
    """Tells an actor that Game Aid has prepared from one as it is stored."""
    return value_at(actor, "system.equipment") is not None or value_at(actor, "system.melee") is not None


def as_live(actor: object) -> dict[str, Any]:
    """Gives the actor's name and `system` as Foundry holds them in play. Raises SheetError."""
    actor, system = opened(actor)
    if value_at(system, "traits") is not None or not (keeps_items(actor) or has_views(actor)):
        raise SheetError(Message("sheet-is_older_layout"))
    return {"name": actor.get("name"), "system": system if has_views(actor) else _prepared(actor, system)}


def _prepared(actor: Mapping[str, Any], system: Mapping[str, Any]) -> dict[str, Any]:
    items, walker = stored_items(actor), ListWalker(actor)
    holder = text(system.get("holderItemId"))

    def tree(kind: str) -> Tree:
        return Tree([one for one in items if one.source.get("type") == kind and one.id != holder], walker)

    def whole_tree(things: Tree, view: Callable[[StoredItem], Row]) -> Row:
        return things.rows(things.roots, view)

    gear = tree("equipment")
    carried = gear.rows([one for one in gear.roots if one.system.get("_carried", True)], equipment_view)
    other = gear.rows([one for one in gear.roots if not one.system.get("_carried", True)], equipment_view)
    in_use = _in_use(items, carried)
    notes = Tree([StoredItem(key, note, note) for key, note in by_id(system.get("allNotes"))], walker)
    # Game Aid takes the bonuses of every Item, in use or not.
    bonuses = "\n".join(text(item.system.get("bonuses")) for item in items)
    load = whole(value_at(system, "additionalresources.currentEncumbrance"))
    return {
        **system,
        "attributes": dict(_attributes(system, bonuses)),
        "encumbrance": [{"current": level == load} for level in range(_ENCUMBRANCE_LEVELS)],
        "equipment": {"carried": carried, "other": other},
        "ads": whole_tree(tree("feature"), trait_view),
        "skills": whole_tree(tree("skill"), skill_view),
        "spells": whole_tree(tree("spell"), skill_view),
        "notes": whole_tree(notes, note_view),
        "melee": _listed(_attacks(in_use, "system.melee")),
        "ranged": _listed(_attacks(in_use, "system.ranged")),
        "hitlocations": _listed(_locations(system, bonuses)),
        "conditionalmods": _listed(
            one for item in in_use for _, one in by_id(item.system.get("_conditionalmods"))
        ),
    }


def _listed(rows: Iterable[Mapping[str, Any]]) -> Row:
    return {f"{place:05}": row for place, row in enumerate(rows)}


def _in_use(items: Sequence[StoredItem], carried: Row) -> list[StoredItem]:
    """Equipment has its attacks and modifiers only while it is carried and equipped."""
    entries = ListWalker({"system": {"equipment": {"carried": carried}}}).entries(CARRIED)
    equipped = {entry.text("itemid") for entry in entries if entry.data.get("equipped")}
    return [
        item
        for item in items
        if (
            item.id in equipped if item.source.get("type") == "equipment" else not item.system.get("disabled")
        )
    ]


def _attributes(system: Mapping[str, Any], bonuses: str) -> Iterator[tuple[str, Row]]:
    for name in ("ST", "DX", "IQ", "HT"):
        # The stored `value` is stale.
        if (score := whole(value_at(system, f"attributes.{name}.importedValue"))) is not None:
            yield name, {"value": score + attribute_gain(bonuses, name)}


def _attacks(items: Sequence[StoredItem], path: str) -> Iterator[Row]:
    for item in items:
        for action_id, action in by_id(item.system.get("actions")):
            if LISTS.get(text(action.get("type"))) == path:
                yield attack_view(action_id, {**action, "type": text(action["type"])}, item.id, item.name)


def _locations(system: Mapping[str, Any], bonuses: str) -> Iterator[Row]:
    # In 1.0, a bonus that names no place is for none.
    armor = [(amount, places) for amount, places in dr_bonuses(bonuses) if places.strip()]
    for _, location in by_id(system.get("hitlocationsV2")):
        where, dr = text(location.get("where")), location.get("importedDR")
        row = {key: location.get(key) for key in ("where", "split", "penalty")}
        row |= {"roll": location.get("rollText"), "import": dr, "dr": dr}
        if isinstance(dr, int):
            gain = sum(amount for amount, places in armor if names_place(places, where))
            total = dr + gain + (whole(location.get("drMod")) or 0)
            # Despite its name, 1.0 takes the cap for the least.
            row["dr"] = max(total, whole(location.get("drCap")) or 0)
        yield row
