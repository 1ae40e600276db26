"""An export's Items, as the trees that Game Aid 1.0 shows in its legacy views."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sunder_bridge.sheets.game_aid.lists import ListWalker, in_order
from sunder_bridge.sheets.game_aid_1.fields import (
    CREATED,
    FIRST_NAME,
    GEAR_IMPORTER,
    IMPORT_ID,
    TRAIT_ID,
    TRAIT_IMPORTER,
)
from sunder_bridge.sheets.parse.figures import positive, whole
from sunder_bridge.sheets.parse.text import text
from sunder_bridge.sheets.paths import value_at

Row = dict[str, Any]


class StoredItem(NamedTuple):
    """An Item, or a note, whose every value may be missing or of the wrong type."""

    id: str
    source: Mapping[str, Any]
    system: Mapping[str, Any]

    @property
    def name(self) -> str:
        """Its name, without any level or specialty."""
        return text(self.source.get("name"))

    @property
    def notes(self) -> str:
        """Its own notes, then those that were written for Foundry."""
        return "<br>".join(filter(None, (text(self.system.get(key)) for key in ("notes", "vttNotes"))))

    def values(self, *keys: str) -> Row:
        """Gives those of its values that a view shows as they are stored."""
        return {key: self.system.get(key) for key in keys}


def stored_item(source: Mapping[str, Any]) -> StoredItem:
    """Opens one Item's source."""
    system = source.get("system")
    return StoredItem(text(source.get("_id")), source, system if isinstance(system, Mapping) else {})


def stored_items(actor: Mapping[str, Any]) -> list[StoredItem]:
    """Lists an export's Items in their stored order, which is that of their attacks."""
    return [stored_item(source) for _, source in in_order(actor.get("items")) if isinstance(source, Mapping)]


def by_id(collection: object) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Yields the entries of a collection such as `actions`, in their stored order."""
    entries = collection.items() if isinstance(collection, Mapping) else in_order(collection)
    return ((str(key), entry) for key, entry in entries if isinstance(entry, Mapping))


class Tree:
    """Things of one type, each of which may name the one that contains it."""

    def __init__(self, things: Sequence[StoredItem], walker: ListWalker) -> None:
        self._walker = walker
        self._inside: dict[str, list[StoredItem]] = {}
        for thing in sorted(things, key=lambda one: whole(one.source.get("sort")) or 0):
            self._inside.setdefault(text(thing.system.get("containedBy")), []).append(thing)
        self.roots = self._inside.pop("", [])

    def rows(self, things: Sequence[StoredItem], view: Callable[[StoredItem], Row], depth: int = 1) -> Row:
        """Shows these things as a list, with their contents. Raises SheetError beyond the limits."""
        rows = {}
        for place, thing in enumerate(things):
            self._walker.count(depth)
            inside = self.rows(self._inside.get(thing.id, ()), view, depth + 1)
            rows[f"{place:05}"] = view(thing) | {"contains": inside}
        return rows


def equipment_view(item: StoredItem) -> Row:
    """Shows a piece of equipment."""
    return item.values("count", "weight", "cost", "equipped", "pageref", "techlevel", "legalityclass") | {
        "name": item.name,
        "itemid": item.id,
        "notes": item.notes,
        IMPORT_ID: item.system.get("importid"),
        FIRST_NAME: item.system.get("originalName"),
        GEAR_IMPORTER: item.system.get("importFrom"),
        CREATED: value_at(item.source, "_stats.createdTime"),
    }


def trait_view(item: StoredItem) -> Row:
    """Shows a trait, with its level after its name."""
    level = positive(item.system.get("level"))
    return item.values("level", "pageref", "points", "disabled") | {
        "name": f"{item.name} {level}" if level else item.name,
        "notes": item.notes,
        TRAIT_ID: item.system.get("importid"),
        TRAIT_IMPORTER: item.system.get("importFrom"),
    }


def skill_view(item: StoredItem) -> Row:
    """Shows a skill or a spell, with any tech level and specialty in its name."""
    tech_level, specialty = (text(item.system.get(key)) for key in ("techlevel", "specialization"))
    name = item.name + (f"/TL{tech_level}" if tech_level else "") + (f" ({specialty})" if specialty else "")
    return item.values("pageref") | {"name": name, "level": item.system.get("importedLevel")}


def note_view(note: StoredItem) -> Row:
    """Shows one of the actor's notes."""
    return {"notes": value_at(note.system, "calc.resolved_notes") or note.system.get("markdown")}
