"""Commands about which item is whose: giving one, taking one off the ground, and telling namesakes apart."""

from dataclasses import replace
from typing import NamedTuple

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.names import choose, listed, matches, numbered
from sunder_bridge.handlers import gear_questions
from sunder_bridge.handlers.loot import (
    WHOLE,
    Holding,
    corrections_passed,
    handed_over,
    new_row,
    state_of,
    wear_passed,
)
from sunder_bridge.handlers.manual_rulings import IN_HAND, make_ruling
from sunder_bridge.sheets import Item
from sunder_bridge.sheets.parse.lexicon import tokens
from sunder_bridge.state.effects import Effect, TakeFromStack
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.links import LinkedTokens
from sunder_bridge.state.namesakes import candidates
from sunder_bridge.state.stance import GearQuestion
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Notice
from sunder_bridge.state.wear import Thrown
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control, quoted

_MOST_SEARCHED = 60
"""Of a larger scene, `take` needs to be told whose item it was."""


def _token(call: Call, typed: str) -> str:
    """Buttons name a token or a linked actor by UUID. Anyone may name a token that he can see."""
    if typed.startswith(("Scene.", "Actor.")):
        return LinkedTokens(call.transaction.links).latest_of(typed) or typed
    roster = [(one.name, one.uuid) for one in call.event.roster]
    namesakes = len({name for name, _ in matches(typed, roster)}) == 1
    pointed_at = [*call.event.selected, *call.event.targets] if namesakes else []
    return choose(typed, roster, Message("what-token"), pointed_at)


def _is_gone(call: Call, token: str) -> bool:
    """Tells whether a token that the GM was asked about is gone, and then drops those questions."""
    transaction = call.transaction
    asked = transaction.stance_of(token).questions if transaction.author.gm else ()
    if not asked or transaction.fighter(token):
        return False
    gear_questions.withdraw(transaction, token, *asked)
    transaction.notify(Message("loot-token_gone"), "warn")
    return True


def _owner(call: Call) -> TokenState | None:
    """The one token that is named or selected. None if a question has outlasted it."""
    if typed := call.take_clause("from"):
        token = _token(call, typed)
        return None if _is_gone(call, token) else call.fighter(token)
    fighters = call.fighters()
    if len(fighters) != 1:
        raise Refused("upkeep-give_how" if call.name == "give" else "loot-one_token")
    return fighters[0]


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
    if (giver := _owner(call)) is None:
        return
    source = _given(call, giver)
    if how == "no":
        asked = (one for one in giver.stance.questions if (one.kind, one.about) == ("dragged", source.id))
        gear_questions.withdraw(call.transaction, giver.uuid, *asked)
        return
    taker = call.fighter(_token(call, call.clause("to"))) if call.clause("to") else call.target()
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
    back = [copy.one_back()] if copy.wear.gone else []
    _announce(call, source, copy, [*wear_passed(source, copy), *back, *effects], copy.full_hp)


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


class _Find(NamedTuple):
    """An item on the ground. `piece` is None for one that was dropped."""

    owner: TokenState
    item: Item
    marker: str
    piece: Thrown | None


def _on_the_ground(call: Call, owner: TokenState) -> list[_Find]:
    """What a fighter has dropped or thrown, as far as the author may know of it."""
    gm, lying = call.transaction.author.gm, []
    for item in owner.gear:
        wear = owner.wear_of(item.id)
        if wear.hold == "dropped" and (gm or not wear.secrets):
            lying.append(_Find(owner, item, wear.marker or item.id, None))
        lying += [_Find(owner, item, one.marker, one) for one in wear.thrown if gm or not one.secret]
    return lying


def _wanted(call: Call, taker: TokenState, named: str | None) -> _Find:
    transaction = call.transaction
    others = [one.uuid for one in call.event.roster if one.uuid != taker.uuid][:_MOST_SEARCHED]
    # A marker names the token that dropped the item, which may have been placed anew since.
    owners = [named] if named and transaction.readable(named) else [*others, taker.uuid] if named else others
    transaction.need(*owners)
    found = filter(None, map(transaction.readable, owners))
    lying = [one for owner in found for one in _on_the_ground(call, owner)]
    fitting = [one for one in lying if call.rest in ("", one.marker)] or [
        one for _, one in matches(call.rest, [(one.item.name, one) for one in lying])
    ]
    firsts = [*{(one.owner.uuid, one.item.id): one for one in reversed(fitting)}.values()][::-1]
    if not firsts:
        raise Refused("loot-nothing_there")
    if len(firsts) > 1:
        controls = (
            Control(Message("loot-whose", name=one.owner.name, item=one.item.name), _take(one), taker.uuid)
            for one in firsts
        )
        raise Refused("loot-take_which", *controls, names=listed(one.item.name for one in firsts))
    return firsts[0]


def _take(lying: _Find) -> str:
    return f"take {quoted(lying.marker)} from {quoted(lying.owner.lasting_id)}"


def take(call: Call) -> None:
    """Picks up what another has dropped or thrown. A player's asks the GM, whose own is done at once."""
    transaction = call.transaction
    refused = call.takes("no")
    typed = call.take_clause("from")
    named = _token(call, typed) if typed else None
    if named and refused:
        _turn_down(call, named)
        return
    if refused:
        raise call.misused()
    if named and _is_gone(call, named):
        return
    takers = call.fighters()
    if len(takers) != 1:
        raise Refused("loot-one_token")
    taker = takers[0]
    lying = _wanted(call, taker, named)
    owner, item = lying.owner, lying.item
    if transaction.share_a_sheet(owner.uuid, taker.uuid):
        own = Control(
            Message("control-pickup"),
            f"pickup {quoted(lying.marker if lying.piece else item.id)}",
            owner.uuid,
        )
        raise Refused("loot-own_item", own, name=taker.name, item=item.name)
    if not transaction.world.loot:
        raise Refused("loot-old_module")
    if transaction.author.gm:
        copy, state, effects, lines = handed_over(transaction, item, owner, taker, lying.piece)
        key = "loot-taken" if copy.name == item.name else "loot-taken_as"
        title = Message(key, name=taker.name, owner=owner.name, item=item.name, copy=copy.name, state=state)
        make_ruling(transaction, title, effects, lines, [owner, taker])
        return
    request = GearQuestion(
        kind="take",
        about=lying.marker,
        text=Message("loot-may_take", name=taker.name, owner=owner.name, item=item.name),
        answers=((Message("loot-allow"), _take(lying)), (Message("loot-refuse"), f"{_take(lying)} no")),
        taker=taker.uuid,
        asker=transaction.author.id,
    )
    gear_questions.ask(owner, request)
    transaction.notify(Message("loot-asked", name=taker.name, item=item.name))


def _turn_down(call: Call, owner: str) -> None:
    transaction = call.transaction
    if not transaction.author.gm:
        raise call.misused()
    asked = [
        one
        for one in transaction.stance_of(owner).questions
        if one.about == call.rest and one.taker in call.event.selected
    ]
    gear_questions.withdraw(transaction, owner, *asked)
    for asker in filter(None, (one.asker for one in asked)):
        transaction.extras.append(Notice(transaction.write_id(), asker, Message("loot-refused"), "info"))


def identify(call: Call) -> None:
    """Says whether an item is the worn one that had its name, or a new one."""
    is_new = call.takes("new")
    if (owner := _owner(call)) is None:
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
