"""`/sunder give`: moves an item, or only its wear and corrections, to another sheet."""

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.item_owners import item_owner, token_named
from sunder_bridge.commands.names import choose, matches, numbered
from sunder_bridge.handlers import gear_questions
from sunder_bridge.handlers.dragging import rest_of_a_drag
from sunder_bridge.handlers.loot import (
    Holding,
    corrections_passed,
    handed_over,
    new_row,
    state_of,
    wear_passed,
)
from sunder_bridge.handlers.manual_rulings import make_ruling
from sunder_bridge.sheets.parse.lexicon import tokens
from sunder_bridge.state.effects import Effect, TakeFromStack
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control, quoted


def _given(call: Call, giver: TokenState) -> Holding:
    """Dragging an item to another sheet takes it off this one, and may leave its wear behind."""
    if wear := giver.wear.get(call.rest):
        return Holding(giver, wear.id, wear.name)
    left = [
        Holding(giver, wear.id, wear.name)
        for wear in giver.wear.values()
        if not (wear.on_armor or giver.sheet.item(wear.id))
    ]
    named = numbered((one.name, one) for one in left)
    if matches(call.rest, named):
        held = [(item.name, Holding(giver, item.id, item.name)) for item in giver.gear]
        return choose(call.rest, named + held, Message("what-item", name=giver.name), left)
    if seen := giver.tracing.left.get(call.rest):
        return Holding(giver, seen.id, seen.name)
    item = call.item(giver, call.rest, [item for item in giver.gear if item.id in giver.wear])
    return Holding(giver, item.id, item.name)


def _ways_to_give(call: Call, source: Holding, taker: TokenState, copies: list[Holding]) -> list[Control]:
    give = f"give {quoted(source.id)} from {quoted(source.owner.lasting_id)} to {quoted(taker.lasting_id)}"
    controls = [
        Control(
            Message(
                "loot-onto_worn" if copy.wear.damaged else "loot-onto",
                item=name,
                state=state_of(copy.wear, copy.full_hp),
            ),
            f"{give} as {quoted(copy.id)} anyway",
        )
        for name, copy in numbered((copy.name, copy) for copy in copies)
    ]
    if call.transaction.world.loot and source.owner.sheet.item(source.id):
        controls.append(Control(Message("loot-add_row", name=taker.name), f"{give} add", primary=True))
    return controls


def _copy(call: Call, source: Holding, taker: TokenState) -> Holding:
    """Unless the GM names it, only an item of the very same name: an Axe's wear must not go to a Pickaxe."""
    if typed := call.clause("as"):
        named = taker.sheet.stock.row(typed) or call.item(taker, typed)
        return Holding(taker, named.id, named.name)
    copies = [
        Holding(taker, one.id, one.name) for one in taker.gear if tokens(one.name) == tokens(source.name)
    ]
    if len(copies) == 1:
        return copies[0]
    key = "upkeep-which_copy" if copies else "upkeep-not_on_sheet"
    ways = _ways_to_give(call, source, taker, copies)
    raise Refused(key, *ways, name=taker.name, item=source.name, count=len(copies))


def give(call: Call) -> None:
    """Moves an item's wear and corrections to its looted copy on another sheet, or with `add`, the item."""
    how = call.takes("add", "anyway", "no")
    if (giver := item_owner(call)) is None:
        return
    source = _given(call, giver)
    if how == "no":
        asked = (one for one in giver.stance.questions if (one.kind, one.about) == ("dragged", source.id))
        gear_questions.withdraw(call.transaction, giver.uuid, *asked)
        return
    taker = call.fighter(token_named(call, call.clause("to"))) if call.clause("to") else call.target()
    if taker is None or call.transaction.share_a_sheet(giver.uuid, taker.uuid):
        raise Refused("upkeep-give_how")
    if how == "add" and not call.clause("as"):
        _add(call, source, taker)
    elif how == "add":
        _part_from_stack(call, source, _copy(call, source, taker))
    else:
        _pass_wear(call, source, _copy(call, source, taker), anyway=how == "anyway")


def _announce(call: Call, source: Holding, copy: Holding, effects: list[Effect], full: int | None) -> None:
    title = Message(
        "upkeep-given",
        giver=source.owner.name,
        taker=copy.owner.name,
        item=source.name,
        copy=copy.name,
        state=state_of(source.wear, source.full_hp or full),
    )
    make_ruling(call.transaction, title, effects)


def _nothing_to_pass(source: Holding, copy: Holding) -> Refused:
    return Refused(
        "loot-nothing_to_pass",
        giver=source.owner.name,
        item=source.name,
        taker=copy.owner.name,
        copy=copy.name,
        state=state_of(copy.wear, copy.full_hp),
    )


def _pass_wear(call: Call, source: Holding, copy: Holding, *, anyway: bool) -> None:
    wear = source.wear
    effects = corrections_passed(source, copy, keep_own=not wear.damaged)
    if not (effects or wear.damaged or wear.hold != "ready"):
        raise _nothing_to_pass(source, copy)
    if copy.wear.damaged and not anyway:
        taker = copy.owner
        others = (one for one in taker.gear if one.id != copy.id and tokens(one.name) == tokens(copy.name))
        copies = {copy.id: copy} | {one.id: Holding(taker, one.id, one.name) for one in others}
        in_order = [copies[one.id] for one in taker.gear if one.id in copies] or [copy]
        raise Refused(
            "loot-has_wear",
            *_ways_to_give(call, source, taker, in_order),
            name=taker.name,
            item=copy.name,
            state=state_of(copy.wear, copy.full_hp),
        )
    rest = rest_of_a_drag(call.transaction, source, copy)
    back = [copy.one_back()] if copy.wear.gone else []
    _announce(call, source, copy, [*wear_passed(source, copy), *back, *effects, *rest], copy.full_hp)


def _add(call: Call, source: Holding, taker: TokenState) -> None:
    giver = source.owner
    item = giver.sheet.item(source.id)
    if item is None or source.wear.gone:
        raise Refused("loot-is_gone", name=giver.name, item=source.name)
    piece = source.wear.thrown[-1] if source.wear.all_thrown(item.count) else None
    copy, state, effects, lines = handed_over(call.transaction, item, giver, taker, piece)
    title = Message(
        "upkeep-given", giver=giver.name, taker=taker.name, item=item.name, copy=copy.name, state=state
    )
    make_ruling(call.transaction, title, effects, lines)


def _part_from_stack(call: Call, source: Holding, stack: Holding) -> None:
    """Game Aid has counted the item into the taker's stack of that name, which has one wear for all."""
    taker = stack.owner
    item = taker.sheet.item(stack.id)
    if not source.wear.damaged:
        raise _nothing_to_pass(source, stack)
    if item is None or item.count < 2 or not taker.sheet.stock.row(stack.id):
        raise Refused("loot-no_stack", name=taker.name, item=stack.name)
    copy, effects, _ = new_row(call.transaction, item, taker, taker)
    effects.append(TakeFromStack(token=taker.uuid, item=stack.id, name=stack.name))
    _announce(
        call, source, copy, [*effects, *corrections_passed(source, copy), *wear_passed(source, copy)], item.hp
    )
