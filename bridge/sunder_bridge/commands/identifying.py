"""`/sunder identify`: says whether an item with an old name is the same one."""

from dataclasses import replace

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.item_owners import item_owner
from sunder_bridge.commands.names import listed, matches
from sunder_bridge.handlers.loot import (
    WHOLE,
    Holding,
    state_of,
)
from sunder_bridge.handlers.manual_rulings import IN_HAND, make_ruling
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.namesakes import candidates
from sunder_bridge.text.message import Message


def identify(call: Call) -> None:
    """Says whether an item is the worn one that had its name, or a new one."""
    is_new = call.takes("new")
    if (owner := item_owner(call)) is None:
        return
    doubted = [
        seen for seen in owner.tracing.left.values() if seen.fate == "doubted" and seen.id in owner.wear
    ]
    by_id = [seen for seen in doubted if call.rest in ("", seen.id)]
    fitting = by_id or [seen for _, seen in matches(call.rest, [(seen.name, seen) for seen in doubted])]
    if not fitting:
        raise Refused("loot-no_doubt", name=owner.name)
    if len(fitting) > 1:
        raise Refused("command-which_item", name=owner.name, names=listed(seen.name for seen in fitting))
    old = Holding(owner, fitting[0].id, fitting[0].name)
    wear = old.wear
    effects = [*old.made_like(WHOLE), old.change(IN_HAND | {"spent": 0, "stack": 0})]
    effects += [old.lifted(piece) for piece in wear.thrown]
    if is_new:
        make_ruling(call.transaction, Message("loot-is_new", name=owner.name, item=old.name), effects)
        return
    item = call.item(owner, call.clause("as"), candidates(owner.sheet, fitting[0]))
    now = Holding(owner, item.id, item.name)
    # Whatever has befallen it while the question was open is kept.
    worse = now.wear if now.wear.state == "destroyed" or wear.state == "sound" else wear
    both = replace(worse, lost=wear.lost + now.wear.lost)
    effects += now.made_like(both)
    if wear.hold != "ready" and now.wear.hold == "ready":
        effects.append(now.change({"hold": wear.hold, "flung": wear.flung, "marker": wear.marker}))
    effects += [now.change({"spent": wear.spent, "stack": wear.stack})] if wear.spent else []
    effects += [replace(now.lifted(piece), back=False) for piece in wear.thrown]
    title = Message("loot-is_same", name=owner.name, item=item.name, state=state_of(both, item.hp))
    make_ruling(call.transaction, title, effects)
