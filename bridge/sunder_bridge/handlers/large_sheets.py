"""Does without a sheet that was withheld for its size wherever it can, and says so where it can't."""

from collections.abc import Callable, Sequence

from sunder_bridge.handlers.turn_rolls import rolls_are_made
from sunder_bridge.protocol.events import CommandEvent, DropEvent, TokenView
from sunder_bridge.rulings.tasks import STUNS
from sunder_bridge.state.errors import TooLarge
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card, Control

Due = Callable[[Transaction, TokenView], list[Control]]
"""Gives what a turn would do for a token, as the buttons that do it by hand."""


def _has(transaction: Transaction, view: TokenView, *conditions: str) -> bool:
    return any(transaction.world.sheet_format.statuses[one] in view.statuses for one in conditions)


def _may_roll(transaction: Transaction, view: TokenView) -> bool:
    return rolls_are_made(transaction) and not _has(transaction, view, "unconscious", "dead", "asleep")


def due_at_end(transaction: Transaction, view: TokenView) -> list[Control]:
    """Gives what the end of a token's turn calls for."""
    due, settings = [], transaction.settings
    stunned = _may_roll(transaction, view) and _has(transaction, view, *STUNS.values())
    if stunned and transaction.rules.stun_recovery:
        due.append(Control(Message("sheet-now_stun"), "check stun", view.uuid))
    readying = transaction.world.sheet_format.maneuver(view.live) == "ready"
    to_ready = view.flags.get("wear") or transaction.stance_of(view.uuid).penalties
    if readying and to_ready and not (settings.paused or settings.preview):
        due.append(Control(Message("sheet-now_ready"), "recover", view.uuid))
    return due


def due_at_start(transaction: Transaction, view: TokenView) -> list[Control]:
    """Gives what the start of a token's turn calls for."""
    spent = transaction.world.sheet_format.current_hp(view.live, 1) <= 0
    if spent and _may_roll(transaction, view) and transaction.rules.consciousness_rolls:
        return [Control(Message("sheet-now_consciousness"), "check consciousness", view.uuid)]
    return []


def read_for(transaction: Transaction, token: str | None, due: Due) -> TokenState | None:
    """Gives the fighter whose turn starts or ends. The GM hears of what is `due` and can't be done."""

    def matters(view: TokenView) -> bool:
        # One who is reeling or very tired may have recovered, which only his full HP and FP can tell.
        is_marked = any(_has(transaction, view, mark) for mark in ("reeling", "very_tired"))
        return bool(due(transaction, view)) or (due is due_at_start and is_marked)

    fighter, view = transaction.readable(token, matters), transaction.view(token)
    if view and view.withheld and (controls := due(transaction, view)):
        _tell_gm(transaction, view, Message("sheet-no_turn", name=view.name), controls)
    return fighter


def read_for_aftermath(transaction: Transaction, tokens: Sequence[str]) -> list[TokenState]:
    """Gives the fighters of a combat that has ended. A large sheet is read only if it has wear to list."""
    views = filter(None, map(transaction.view, dict.fromkeys(tokens)))
    worn = [] if transaction.settings.paused else [view for view in views if view.flags.get("wear")]
    transaction.need_sheets(*(view.uuid for view in worn))
    found = [transaction.readable(token, lambda view: view in worn) for token in dict.fromkeys(tokens)]
    for view in worn:
        show = Control(Message("sheet-now_gear"), "gear", view.uuid)
        _tell_gm(transaction, view, Message("sheet-no_aftermath", name=view.name), [show])
    return list(filter(None, found))


def _tell_gm(transaction: Transaction, view: TokenView, title: Message, controls: list[Control]) -> None:
    refusal = transaction.unread.get(view.uuid)
    if isinstance(refusal, TooLarge) and view.withheld:
        # A sheet that was only crowded out fits in an event of its own.
        usable = controls if view.withheld.why == "crowded" else []
        transaction.tell_gm(Card(title, "problem", notes=[refusal.for_gm], controls=usable))


def tell_of_those_left_out(transaction: Transaction) -> None:
    """Tells a command's author of each character that it has had to go on without."""
    for token, refusal in transaction.unread.items() if isinstance(transaction.event, CommandEvent) else ():
        if isinstance(refusal, TooLarge) and refusal.known and (view := transaction.view(token)):
            title = Message("sheet-left_out", name=view.name)
            transaction.reply(Card(title, "problem", notes=[refusal.message]))


def refuse_a_player(transaction: Transaction, refusal: TooLarge) -> None:
    """Tells a player what he may know, and the GM, who can mend the sheet, all of it."""
    if isinstance(transaction.event, CommandEvent | DropEvent):
        transaction.reply(Card(refusal.message, "problem"))
    else:
        transaction.notify(refusal.message, "warn")
    ignored = Message("refusal-ignored", name=transaction.author.name)
    transaction.tell_gm(Card(refusal.for_gm, "problem", notes=[ignored]))
