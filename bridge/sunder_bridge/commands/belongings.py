"""Commands that part an item from its wear: a fresh one from the stack, or a clean slate."""

from collections.abc import Iterator
from dataclasses import replace

from sunder_bridge.cards.badges import STATUSES
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.declarations import take_in_hand
from sunder_bridge.commands.upkeep import as_new
from sunder_bridge.handlers.manual_rulings import IN_HAND, make_ruling
from sunder_bridge.protocol.events import TokenView
from sunder_bridge.protocol.writes import ActorWrite, UnmarkWrite, Write
from sunder_bridge.state.effects import Effect, ItemChange
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.stance import AT_EASE
from sunder_bridge.state.stored.flags import FLAGS_VERSION, is_newer
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message


def draw(call: Call) -> None:
    """Sets aside the item in hand, and draws a fresh one from its stack."""
    effects: list[Effect] = []
    lines = []
    for fighter in call.fighters():
        stacks = [item for item in fighter.gear if item.count > 1]
        worn = [item for item in stacks if item.id in fighter.wear]
        item = call.item(fighter, call.rest, worn or stacks)
        wear = fighter.wear_of(item.id, item.name)
        # Once the GM changes the count on the sheet, that is the truth again.
        spent = wear.spent + 1 if wear.stack == item.count else 1
        if wear.left_of(item.count) < 2:
            raise Refused("upkeep-last_one", name=fighter.name, item=item.name)
        counted = IN_HAND | {"spent": spent, "stack": item.count}
        effects += as_new(fighter.uuid, wear)
        effects.append(ItemChange(token=fighter.uuid, item=item.id, name=item.name, after=counted))
        lines.append(
            Message("upkeep-drawn", name=fighter.name, item=item.name, left=wear.left_of(item.count) - 2)
        )
        take_in_hand(fighter, item)
    make_ruling(call.transaction, lines[0], effects, lines[1:])


def _clearing(transaction: Transaction, view: TokenView) -> Iterator[Write]:
    flags = {"version": FLAGS_VERSION, "corrections": []}
    yield ActorWrite(id=transaction.write_id(), target=view.actor, flags=flags)
    lists = dict.fromkeys(("wear", "own_corrections", "badges", "modifiers", "declared"), ())
    lists |= {"sightings": ()} if view.flags.get("sightings") else {}
    statuses = {status: False for status in view.statuses if status in STATUSES}
    yield ActorWrite(id=transaction.write_id(), target=view.uuid, flags=lists, statuses=statuses)
    records = view.flags.get("wear")
    for record in records if isinstance(records, list) else ():
        if isinstance(record, dict) and isinstance(marker := record.get("marker"), str):
            yield UnmarkWrite(id=transaction.write_id(), marker=marker, near=view.uuid)


def forget(call: Call) -> None:
    """Clears a token's wear and corrections. It leaves the flags unread, since they may be damaged."""
    transaction = call.transaction
    if not call.takes("everything"):
        raise call.misused()
    if transaction.settings.preview:
        raise Refused("refusal-preview")
    chosen = call.tokens()
    transaction.need(*chosen)
    for view in call.event.tokens:
        if view.uuid in chosen:
            if is_newer(view.flags):
                raise Refused("flags-newer", name=view.name)
            transaction.extras += _clearing(transaction, view)
            shock = tuple(
                one for one in transaction.stances.get(view.uuid, AT_EASE).penalties if one.kind == "shock"
            )
            transaction.new_stances[view.uuid] = replace(AT_EASE, penalties=shock)
            transaction.notify(Message("upkeep-forgotten", name=view.name))
