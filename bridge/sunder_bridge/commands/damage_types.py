"""Reads a type of damage as a GM types it, which may be as his own cards abbreviate it."""

from sunder_bridge.commands.call import Call
from sunder_bridge.sheets.parse.damage_types import types_named
from sunder_bridge.sheets.parse.figures import plain
from sunder_bridge.sheets.parse.lexicon import built_in
from sunder_bridge.state.errors import Refused
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message, term
from sunder_rules import DAMAGE_TYPES


def as_a_type(call: Call, typed: str) -> str:
    """Gives the type that his cards or the table's show so, or else the text. Raises Refused if it fits two.

    `perf` is piercing in French and impaling in Portuguese, and sheets of any language are read alike.
    """
    transaction = call.transaction
    if typed in DAMAGE_TYPES:
        return typed
    catalogs = (transaction.catalog_of(transaction.author.id), transaction.world.catalog)
    shown = [
        kind
        for kind in DAMAGE_TYPES
        if any(plain(catalog.say(term("type", kind))) == plain(typed) for catalog in catalogs)
    ]
    on_sheets = types_named(typed, built_in())
    if not shown or set(shown) <= set(on_sheets):
        return typed
    if len(meanings := tuple(dict.fromkeys((*shown, *on_sheets)))) > 1:
        first, second = meanings[:2]
        raise Refused("name-two_types", typed=typed[:60], first=_named(first), second=_named(second))
    return shown[0]


def _named(kind: str) -> Message:
    """In full where there is a word for it, with what can be typed in any language."""
    name = term("type_in_full", kind)
    return Message("name-type", name=name if english().has(name.key) else term("type", kind), word=kind)
