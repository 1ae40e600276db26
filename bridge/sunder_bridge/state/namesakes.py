"""What becomes of wear whose item's id has left the sheet, while an item of the same name is on it.

A re-import can give every row a new id, and the wear must stay. A player can also delete a ruined shield and
add a new one, which must be whole. What the sheet was like before tells the two apart, or else the GM does.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from sunder_bridge.sheets import Item, Sheet, is_armor_id
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.stock import Stock, is_unlisted
from sunder_bridge.state.wear import ActorFlags, Sighting, Wear

_WITNESSES = 4
"""How many other rows are noted, to see whether their ids change too."""
_MOST_LEFT = 12
"""How many items that have left a sheet with no wear behind are remembered, for the sake of undo."""

Fate = Literal["same", "replaced", "doubted"]


@dataclass
class Tracing:
    """Where each worn item is now."""

    heirs: dict[str, str] = field(default_factory=dict)
    """The id that an item has now, by the one that it had."""
    left: dict[str, Sighting] = field(default_factory=dict)
    """Those that are no longer on the sheet under their own ids."""
    discarded: set[str] = field(default_factory=set)
    """Those whose place a new item has taken."""


def is_on(sheet: Sheet, item_id: str) -> bool:
    """Tells whether a sheet has an item, if only as equipment with no attacks."""
    return bool(is_armor_id(item_id) or sheet.item(item_id) or sheet.stock.row(item_id))


def candidates(sheet: Sheet, seen: Sighting) -> list[Item]:
    """Lists the items that have the name of one that has left, and were not there beside it."""
    return [item for item in _named(sheet, seen.name) if item.id not in seen.beside]


def _named(sheet: Sheet, name: str) -> list[Item]:
    firsts = {item.id: item for item in reversed(sheet.items) if name_key(item.name) == name_key(name)}
    return [*firsts.values()][::-1]


def trace(sheet: Sheet, stored: ActorFlags) -> Tracing:
    """Looks for each item that has wear, or had, and whose id is not on the sheet."""
    wear = {record.id: record for record in stored.wear}
    sightings = {seen.id: seen for seen in stored.sightings}
    tracing = Tracing()
    for record in (one for one in stored.wear if one.id not in sightings):
        seen = _row_last_seen(record, stored)
        if seen and is_on(sheet, seen.id) and not is_on(sheet, record.id):
            # Game Aid empties a list before it writes it anew, so its row was never really away.
            tracing.heirs[record.id] = seen.id
        else:
            sightings[record.id] = replace(seen or Sighting(id="", name=record.name), id=record.id)
    for seen in sightings.values():
        if is_on(sheet, seen.id):
            continue
        found = candidates(sheet, seen)
        if len(found) == 1 and is_unlisted(found[0].id):
            # Its attack rows have outlasted its equipment row, and a new one may yet come.
            tracing.heirs[seen.id], tracing.left[seen.id] = found[0].id, seen
            continue
        fate = seen.fate or (_fate(sheet.stock, seen, found) if found else None)
        if fate == "same" and found[0].id not in wear and found[0].id not in tracing.heirs.values():
            tracing.heirs[seen.id] = found[0].id
            continue
        if fate == "replaced" and not seen.fate:
            tracing.discarded.add(seen.id)
        tracing.left[seen.id] = replace(seen, fate="doubted" if fate == "same" else fate)
    return tracing


def _row_last_seen(record: Wear, stored: ActorFlags) -> Sighting | None:
    """Wear on bare attack rows goes by the equipment row that they had. The first release noted none."""
    earlier = (seen for seen in stored.sightings if seen.name == record.name and not seen.fate)
    return next(earlier, None) if is_unlisted(record.id) else None


def _fate(stock: Stock, seen: Sighting, found: list[Item]) -> Fate:
    is_known = bool(seen.beside or seen.imported)
    if all((row := stock.row(item.id)) and row.by_hand for item in found):
        return "replaced" if is_known or not is_unlisted(seen.id) else "doubted"
    others_stand = any(map(stock.row, seen.beside))
    if stock.imported == seen.imported and (others_stand or (stock.imported and not seen.beside)):
        return "replaced"
    may_be_imported = stock.imported != seen.imported or not stock.imported
    all_changed = seen.beside and not others_stand
    return "same" if all_changed and may_be_imported and len(found) == 1 else "doubted"


def sightings_now(sheet: Sheet, wear: Mapping[str, Wear], tracing: Tracing) -> Iterator[Sighting]:
    """Gives what must be remembered of this sheet: how it stands for each worn item, and what has left it."""
    stock = sheet.stock
    for record in wear.values():
        if row := stock.row(record.id):
            others = [other for other in stock.rows if other.id and other.id != row.id]
            namesakes = [other.id for other in others if name_key(other.name) == name_key(row.name)]
            witnesses = [other.id for other in others if not other.by_hand][:_WITNESSES]
            beside = tuple(dict.fromkeys(namesakes + witnesses))
            yield Sighting(id=row.id, name=row.name, imported=stock.imported, beside=beside)
    left = [seen for seen in tracing.left.values() if not is_on(sheet, seen.id)]
    yield from [seen for seen in left if seen.id not in wear][-_MOST_LEFT:]
    yield from (seen for seen in left if seen.id in wear)
