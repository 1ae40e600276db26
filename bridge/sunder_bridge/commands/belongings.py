"""Commands that part an item from its wear: a fresh one from the stack, a new owner, a clean slate."""

from collections.abc import Iterator
from dataclasses import replace

from sunder_bridge.cards.badges import STATUSES, condition
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.declarations import take_in_hand
from sunder_bridge.commands.names import choose, matches, numbered
from sunder_bridge.commands.upkeep import as_new
from sunder_bridge.handlers.manual_rulings import IN_HAND, make_ruling
from sunder_bridge.protocol.events import TokenView
from sunder_bridge.protocol.writes import ActorWrite, UnmarkWrite, Write
from sunder_bridge.sheets import Item
from sunder_bridge.sheets.parse.lexicon import tokens
from sunder_bridge.state.effects import Effect, ItemChange, ItemDamage, SetCorrection
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.stance import AT_EASE
from sunder_bridge.state.stored.flags import FLAGS_VERSION, is_newer
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import Wear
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


def _loot(call: Call, giver: TokenState) -> Wear:
    """Dragging an item to another sheet takes it off this one, and leaves only its wear behind."""
    gone = numbered(
        (wear.name, wear) for wear in giver.wear.values() if not (wear.on_armor or giver.sheet.item(wear.id))
    )
    if matches(call.rest, gone):
        held = [(item.name, giver.wear_of(item.id, item.name)) for item in giver.gear]
        return choose(
            call.rest, gone + held, Message("what-item", name=giver.name), [wear for _, wear in gone]
        )
    item = call.item(giver, call.rest, [item for item in giver.gear if item.id in giver.wear])
    return replace(giver.wear_of(item.id), name=item.name)


def _copy(call: Call, taker: TokenState, name: str) -> Item:
    """Unless the GM names it, only an item of the very same name: an Axe's wear must not go to a Pickaxe."""
    if typed := call.clause("as"):
        return call.item(taker, typed)
    namesakes = [(item.name, item) for item in taker.gear if tokens(item.name) == tokens(name)]
    if not namesakes:
        raise Refused("upkeep-not_on_sheet", name=taker.name, item=name)
    if len(namesakes) > 1:
        raise Refused("upkeep-which_copy", name=taker.name, item=name, count=len(namesakes))
    return namesakes[0][1]


def give(call: Call) -> None:
    """Moves an item's wear and corrections to its looted copy on another sheet."""
    givers = call.fighters()
    taker = call.fighter(call.uuid_of(call.clause("to"))) if call.clause("to") else call.target()
    if len(givers) != 1 or taker is None or taker is givers[0]:
        raise Refused("upkeep-give_how")
    giver = givers[0]
    wear = _loot(call, giver)
    copy = _copy(call, taker, wear.name)
    token, item, name = taker.uuid, copy.id, copy.name
    effects = [
        *as_new(giver.uuid, wear),
        ItemChange(token=giver.uuid, item=wear.id, name=wear.name, after=IN_HAND),
        ItemDamage(token=token, item=item, name=name, by=wear.lost - taker.wear_of(item).lost),
        ItemChange(token=token, item=item, name=name, after={"state": wear.state, "remnant": wear.remnant}),
    ]
    corrections = giver.actor.corrections + giver.own_corrections
    figures = {(one.mode, one.field): one.value for one in corrections if one.item == wear.id}
    effects += [
        SetCorrection(
            token=token, item=item, name=name, own=not taker.view.linked, mode=mode, figure=of, after=to
        )
        for (mode, of), to in figures.items()
    ]
    full = (giver.sheet.item(wear.id) or copy).hp
    state = tuple(condition(replace(wear, hold="ready"), full)[0]) or Message("upkeep-whole")
    title = Message(
        "upkeep-given", giver=giver.name, taker=taker.name, item=wear.name, copy=name, state=state
    )
    make_ruling(call.transaction, title, effects)


def _clearing(transaction: Transaction, view: TokenView) -> Iterator[Write]:
    flags = {"version": FLAGS_VERSION, "corrections": []}
    yield ActorWrite(id=transaction.write_id(), target=view.actor, flags=flags)
    lists = dict.fromkeys(("wear", "own_corrections", "badges", "modifiers", "declared"), ())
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
