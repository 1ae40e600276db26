"""Makes a write of an Item or an action as the module will: to an export, or to the views that it sends."""

from typing import Any

from sunder_bridge.protocol.writes import RowChange
from sunder_bridge.sheets.game_aid.lists import ListWalker
from sunder_bridge.sheets.game_aid.looting import CARRIED
from sunder_bridge.sheets.game_aid.row_changes import add_row, update_row
from sunder_bridge.sheets.game_aid_1.actions import LISTS, attack_view
from sunder_bridge.sheets.game_aid_1.exports import has_views
from sunder_bridge.sheets.game_aid_1.fields import MODELS
from sunder_bridge.sheets.game_aid_1.items import equipment_view, stored_item
from sunder_bridge.sheets.game_aid_1.looting import ACTIONS, ITEMS, pieces_of
from sunder_bridge.sheets.game_aid_1.views import piece_id
from sunder_bridge.sheets.paths import set_at


def change_item(actor: dict[str, Any], change: RowChange) -> None:
    """Makes one change, in place. Raises ValueError for a path that 1.0 does not have."""
    if change.path not in (ITEMS, ACTIONS):
        raise ValueError(f"This actor has no rows at {change.path}.")
    if not has_views(actor):
        _change_stored(actor["items"], change)
    elif change.path == ITEMS:
        _change_piece(actor, change)
    else:
        _change_attack(actor, change)


def _with_values(item: dict[str, Any], change: RowChange) -> dict[str, Any]:
    for path, value in (change.values or {}).items():
        set_at(item, path, value)
    return item


def _new_item(change: RowChange) -> dict[str, Any]:
    return _with_values({"_id": change.uuid, "type": "equipment", "system": {"actions": {}}}, change)


def _change_stored(items: list[dict[str, Any]], change: RowChange) -> None:
    pieces = {one["system"].get("importid") or one["_id"]: one for one in items if one["type"] == "equipment"}
    if change.path == ACTIONS:
        holder = next((one for one in items if change.uuid in one["system"].get("actions", ())), None)
        if holder and change.values is None:
            del holder["system"]["actions"][change.uuid]
        elif not holder and change.values is not None:
            pieces[change.item]["system"]["actions"][change.uuid] = {"_id": change.uuid, **change.values}
    elif (piece := pieces.get(change.uuid)) is None:
        items += [] if change.values is None else [_new_item(change)]
    elif change.values is None:
        items.remove(piece)
    else:
        _with_values(piece, change)


def _change_piece(live: dict[str, Any], change: RowChange) -> None:
    found = next((entry for entry in pieces_of(live) if piece_id(entry.data) == change.uuid), None)
    if found and change.values is None:
        update_row(live, found.key, None)
        _drop_attacks(live, "item.id", found.text("itemid"))
    elif found and change.values:
        update_row(live, found.key, {key.removeprefix("system."): one for key, one in change.values.items()})
    elif change.values:
        add_row(live, CARRIED, equipment_view(stored_item(_new_item(change))))


def _change_attack(live: dict[str, Any], change: RowChange) -> None:
    _drop_attacks(live, "id", change.uuid)
    piece = next((entry for entry in pieces_of(live) if piece_id(entry.data) == change.item), None)
    if piece and change.values:
        row = attack_view(change.uuid, change.values, piece.text("itemid"), piece.text("name"))
        add_row(live, LISTS[str(change.values["type"])], row)


def _drop_attacks(live: dict[str, Any], key: str, value: str) -> None:
    for path, model in MODELS.items():
        for entry in ListWalker(live).entries(path):
            if entry.text(f"{model}.{key}") == value:
                update_row(live, entry.key, None)
